<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Otuz yıldır hayvanat bahçelerinde ve yaban hayatı parklarında anestezi uzmanı olarak çalışıyorsunuz</Text><BeginOffset>40</BeginOffset><EndOffset>139</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sizin işinizi bir hastanedeki meslektaşınızın işinden ayıran şey ne</Text><BeginOffset>141</BeginOffset><EndOffset>208</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>206</BeginOffset><EndOffset>208</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onun bütün hastaları aynı türden ve çoğu ona kaç kilo olduğunu söyleyebiliyor. Ben aynı hafta içinde dokuz gramlık bir kurbağayı ve dört tonluk bir fili uyutabiliyorum</Text><BeginOffset>210</BeginOffset><EndOffset>377</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sizin işinizi bir hastanedeki meslektaşınızın işinden ayıran şey ne</Text><BeginOffset>141</BeginOffset><EndOffset>208</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>243</BeginOffset><EndOffset>245</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onun bütün hastaları aynı türden</Text><BeginOffset>210</BeginOffset><EndOffset>242</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çoğu ona kaç kilo olduğunu söyleyebiliyor</Text><BeginOffset>246</BeginOffset><EndOffset>287</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Onun bütün hastaları aynı türden ve çoğu ona kaç kilo olduğunu söyleyebiliyor</Text><BeginOffset>210</BeginOffset><EndOffset>287</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben aynı hafta içinde dokuz gramlık bir kurbağayı ve dört tonluk bir fili uyutabiliyorum</Text><BeginOffset>289</BeginOffset><EndOffset>377</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>379</BeginOffset><EndOffset>381</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben aynı hafta içinde dokuz gramlık bir kurbağayı ve dört tonluk bir fili uyutabiliyorum</Text><BeginOffset>289</BeginOffset><EndOffset>377</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu hayvanların büyük bir kısmı için yazılmış hiçbir kitap, hiçbir doz tablosu yok</Text><BeginOffset>382</BeginOffset><EndOffset>463</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Ve bu hayvanların büyük bir kısmı için yazılmış hiçbir kitap, hiçbir doz tablosu yok</Text><BeginOffset>379</BeginOffset><EndOffset>463</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir filin ağırlığını genellikle uzaktan bakarak tahmin ediyorsunuz</Text><BeginOffset>465</BeginOffset><EndOffset>531</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>bakarak</Text><BeginOffset>505</BeginOffset><EndOffset>512</EndOffset></Span></Conn>
    <Arg1><Span><Text>tahmin ediyorsunuz</Text><BeginOffset>513</BeginOffset><EndOffset>531</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir filin ağırlığını genellikle uzaktan bakarak</Text><BeginOffset>465</BeginOffset><EndOffset>512</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir filin ağırlığını genellikle uzaktan bakarak tahmin ediyorsunuz</Text><BeginOffset>465</BeginOffset><EndOffset>531</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer az verirseniz, çok kızgın ve biraz sarhoş bir filiniz oluyor</Text><BeginOffset>533</BeginOffset><EndOffset>598</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>verirseniz</Text><BeginOffset>541</BeginOffset><EndOffset>551</EndOffset></Span></Conn>
    <Arg1><Span><Text>çok kızgın ve biraz sarhoş bir filiniz oluyor</Text><BeginOffset>553</BeginOffset><EndOffset>598</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer az verirseniz</Text><BeginOffset>533</BeginOffset><EndOffset>551</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Eğer az verirseniz, çok kızgın ve biraz sarhoş bir filiniz oluyor</Text><BeginOffset>533</BeginOffset><EndOffset>598</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çok verirseniz onu öldürüyorsunuz</Text><BeginOffset>600</BeginOffset><EndOffset>633</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>verirseniz</Text><BeginOffset>604</BeginOffset><EndOffset>614</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu öldürüyorsunuz</Text><BeginOffset>615</BeginOffset><EndOffset>633</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çok verirseniz</Text><BeginOffset>600</BeginOffset><EndOffset>614</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>635</BeginOffset><EndOffset>639</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir filin ağırlığını genellikle uzaktan bakarak tahmin ediyorsunuz. Eğer az verirseniz, çok kızgın ve biraz sarhoş bir filiniz oluyor. Çok verirseniz onu öldürüyorsunuz</Text><BeginOffset>465</BeginOffset><EndOffset>633</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim mesleğim temelde, çok ciddi sonuçları olan bir panayır oyunu</Text><BeginOffset>640</BeginOffset><EndOffset>706</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yani benim mesleğim temelde, çok ciddi sonuçları olan bir panayır oyunu</Text><BeginOffset>635</BeginOffset><EndOffset>706</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En zor hasta hangisi</Text><BeginOffset>708</BeginOffset><EndOffset>728</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>hangisi</Text><BeginOffset>721</BeginOffset><EndOffset>728</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanlar hep aslan ya da timsah dememi bekliyorlar, ama büyük kediler aslında çok kolay hastalardır. Benim kâbusum zürafa</Text><BeginOffset>730</BeginOffset><EndOffset>851</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En zor hasta hangisi</Text><BeginOffset>708</BeginOffset><EndOffset>728</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>782</BeginOffset><EndOffset>785</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanlar hep aslan ya da timsah dememi bekliyorlar</Text><BeginOffset>730</BeginOffset><EndOffset>780</EndOffset></Span></Arg1>
    <Arg2><Span><Text>büyük kediler aslında çok kolay hastalardır</Text><BeginOffset>786</BeginOffset><EndOffset>829</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>ama büyük kediler aslında çok kolay hastalardır</Text><BeginOffset>782</BeginOffset><EndOffset>829</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim kâbusum zürafa</Text><BeginOffset>831</BeginOffset><EndOffset>851</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="ALTLEX">
    <Conn><Span><Text>Bunun sebebi</Text><BeginOffset>853</BeginOffset><EndOffset>865</EndOffset></Span></Conn>
    <Arg1><Span><Text>Benim kâbusum zürafa</Text><BeginOffset>831</BeginOffset><EndOffset>851</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o hayvanın her parçasının ayakta durmak üzere tasarlanmış olması</Text><BeginOffset>867</BeginOffset><EndOffset>931</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>üzere</Text><BeginOffset>907</BeginOffset><EndOffset>912</EndOffset></Span></Conn>
    <Arg1><Span><Text>tasarlanmış olması</Text><BeginOffset>913</BeginOffset><EndOffset>931</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ayakta durmak</Text><BeginOffset>893</BeginOffset><EndOffset>906</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bunun sebebi, o hayvanın her parçasının ayakta durmak üzere tasarlanmış olması</Text><BeginOffset>853</BeginOffset><EndOffset>931</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kalbi, kanı iki metre yukarıdaki bir beyne göndermek için bizimkinin iki katı basınçla çalışıyor</Text><BeginOffset>933</BeginOffset><EndOffset>1029</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>986</BeginOffset><EndOffset>990</EndOffset></Span></Conn>
    <Arg1><Span><Text>bizimkinin iki katı basınçla çalışıyor</Text><BeginOffset>991</BeginOffset><EndOffset>1029</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kanı iki metre yukarıdaki bir beyne göndermek</Text><BeginOffset>940</BeginOffset><EndOffset>985</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Kalbi, kanı iki metre yukarıdaki bir beyne göndermek için bizimkinin iki katı basınçla çalışıyor</Text><BeginOffset>933</BeginOffset><EndOffset>1029</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hayvan yere yattığı zaman bütün bu sistem bir anda yanlış yöne bakmaya başlıyor</Text><BeginOffset>1031</BeginOffset><EndOffset>1110</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>1051</BeginOffset><EndOffset>1056</EndOffset></Span></Conn>
    <Arg1><Span><Text>bütün bu sistem bir anda yanlış yöne bakmaya başlıyor</Text><BeginOffset>1057</BeginOffset><EndOffset>1110</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hayvan yere yattığı</Text><BeginOffset>1031</BeginOffset><EndOffset>1050</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ayrıca</Text><BeginOffset>1112</BeginOffset><EndOffset>1118</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hayvan yere yattığı zaman bütün bu sistem bir anda yanlış yöne bakmaya başlıyor</Text><BeginOffset>1031</BeginOffset><EndOffset>1110</EndOffset></Span></Arg1>
    <Arg2><Span><Text>başı, ikinci kattaki bir pencereden düşen bir karpuzla aynı yolu katediyor</Text><BeginOffset>1119</BeginOffset><EndOffset>1193</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>1195</BeginOffset><EndOffset>1204</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kalbi, kanı iki metre yukarıdaki bir beyne göndermek için bizimkinin iki katı basınçla çalışıyor. Hayvan yere yattığı zaman bütün bu sistem bir anda yanlış yöne bakmaya başlıyor. Ayrıca başı, ikinci kattaki bir pencereden düşen bir karpuzla aynı yolu katediyor</Text><BeginOffset>933</BeginOffset><EndOffset>1193</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir zürafa için on sekiz kişilik bir ekiple, şiltelerle, halatlarla ve boynunu yatırdığımız uzun bir merdivenle çalışıyoruz</Text><BeginOffset>1205</BeginOffset><EndOffset>1328</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden bir zürafa için on sekiz kişilik bir ekiple, şiltelerle, halatlarla ve boynunu yatırdığımız uzun bir merdivenle çalışıyoruz</Text><BeginOffset>1195</BeginOffset><EndOffset>1328</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki kişinin tek görevi, kramp girmemesi için kırk dakika boyunca o boyna masaj yapmak</Text><BeginOffset>1330</BeginOffset><EndOffset>1415</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1370</BeginOffset><EndOffset>1374</EndOffset></Span></Conn>
    <Arg1><Span><Text>kırk dakika boyunca o boyna masaj yapmak</Text><BeginOffset>1375</BeginOffset><EndOffset>1415</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kramp girmemesi</Text><BeginOffset>1354</BeginOffset><EndOffset>1369</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İki kişinin tek görevi, kramp girmemesi için kırk dakika boyunca o boyna masaj yapmak</Text><BeginOffset>1330</BeginOffset><EndOffset>1415</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bir balığı nasıl uyutuyorsunuz</Text><BeginOffset>1417</BeginOffset><EndOffset>1452</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nasıl</Text><BeginOffset>1433</BeginOffset><EndOffset>1438</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlacı suya karıştırıyorsunuz ve yan dönmesini bekliyorsunuz</Text><BeginOffset>1454</BeginOffset><EndOffset>1513</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bir balığı nasıl uyutuyorsunuz</Text><BeginOffset>1417</BeginOffset><EndOffset>1452</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1483</BeginOffset><EndOffset>1485</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlacı suya karıştırıyorsunuz</Text><BeginOffset>1454</BeginOffset><EndOffset>1482</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yan dönmesini bekliyorsunuz</Text><BeginOffset>1486</BeginOffset><EndOffset>1513</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>1515</BeginOffset><EndOffset>1520</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlacı suya karıştırıyorsunuz ve yan dönmesini bekliyorsunuz</Text><BeginOffset>1454</BeginOffset><EndOffset>1513</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu ıslak bir süngerin üzerine alıp ağzına küçük bir hortum yerleştiriyorsunuz</Text><BeginOffset>1521</BeginOffset><EndOffset>1599</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>alıp</Text><BeginOffset>1552</BeginOffset><EndOffset>1556</EndOffset></Span></Conn>
    <Arg1><Span><Text>ağzına küçük bir hortum yerleştiriyorsunuz</Text><BeginOffset>1557</BeginOffset><EndOffset>1599</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonra onu ıslak bir süngerin üzerine alıp</Text><BeginOffset>1515</BeginOffset><EndOffset>1556</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu şekilde</Text><BeginOffset>1601</BeginOffset><EndOffset>1611</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonra onu ıslak bir süngerin üzerine alıp ağzına küçük bir hortum yerleştiriyorsunuz</Text><BeginOffset>1515</BeginOffset><EndOffset>1599</EndOffset></Span></Arg1>
    <Arg2><Span><Text>solungaçlarından sürekli su geçiyor ve hayvan masanın üzerinde bir saat rahatça kalabiliyor</Text><BeginOffset>1612</BeginOffset><EndOffset>1703</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1648</BeginOffset><EndOffset>1650</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu şekilde solungaçlarından sürekli su geçiyor</Text><BeginOffset>1601</BeginOffset><EndOffset>1647</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hayvan masanın üzerinde bir saat rahatça kalabiliyor</Text><BeginOffset>1651</BeginOffset><EndOffset>1703</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bu şekilde solungaçlarından sürekli su geçiyor ve hayvan masanın üzerinde bir saat rahatça kalabiliyor</Text><BeginOffset>1601</BeginOffset><EndOffset>1703</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen ay yirmi altı yaşında bir sazanın karnından portakal büyüklüğünde bir tümör çıkardık</Text><BeginOffset>1705</BeginOffset><EndOffset>1795</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Geçen ay yirmi altı yaşında bir sazanın karnından portakal büyüklüğünde bir tümör çıkardık</Text><BeginOffset>1705</BeginOffset><EndOffset>1795</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bazı insanlar bunu saçma buluyor</Text><BeginOffset>1797</BeginOffset><EndOffset>1829</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1831</BeginOffset><EndOffset>1834</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bazı insanlar bunu saçma buluyor</Text><BeginOffset>1797</BeginOffset><EndOffset>1829</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben öğrenciyken bize balıkların ve sürüngenlerin acı hissetmediği öğretiliyordu ve bunun tek kanıtı bağırmamalarıydı</Text><BeginOffset>1835</BeginOffset><EndOffset>1951</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>öğrenciyken</Text><BeginOffset>1839</BeginOffset><EndOffset>1850</EndOffset></Span></Conn>
    <Arg1><Span><Text>bize balıkların ve sürüngenlerin acı hissetmediği öğretiliyordu</Text><BeginOffset>1851</BeginOffset><EndOffset>1914</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ama ben öğrenciyken</Text><BeginOffset>1831</BeginOffset><EndOffset>1850</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1915</BeginOffset><EndOffset>1917</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama ben öğrenciyken bize balıkların ve sürüngenlerin acı hissetmediği öğretiliyordu</Text><BeginOffset>1831</BeginOffset><EndOffset>1914</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunun tek kanıtı bağırmamalarıydı</Text><BeginOffset>1918</BeginOffset><EndOffset>1951</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Ama ben öğrenciyken bize balıkların ve sürüngenlerin acı hissetmediği öğretiliyordu ve bunun tek kanıtı bağırmamalarıydı</Text><BeginOffset>1831</BeginOffset><EndOffset>1951</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O yıllarda yaptığımız bazı şeyleri düşünmemeye çalışıyorum</Text><BeginOffset>1953</BeginOffset><EndOffset>2011</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O yıllarda yaptığımız bazı şeyleri düşünmemeye çalışıyorum</Text><BeginOffset>1953</BeginOffset><EndOffset>2011</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir hayvanın canının yandığını nereden anlıyorsunuz</Text><BeginOffset>2013</BeginOffset><EndOffset>2064</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nereden</Text><BeginOffset>2044</BeginOffset><EndOffset>2051</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çoğu zaman anlamıyorum, çünkü vahşi bir hayvanın bütün hayatı bunu saklamak üzerine kurulu</Text><BeginOffset>2066</BeginOffset><EndOffset>2156</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir hayvanın canının yandığını nereden anlıyorsunuz</Text><BeginOffset>2013</BeginOffset><EndOffset>2064</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>2090</BeginOffset><EndOffset>2095</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çoğu zaman anlamıyorum</Text><BeginOffset>2066</BeginOffset><EndOffset>2088</EndOffset></Span></Arg1>
    <Arg2><Span><Text>vahşi bir hayvanın bütün hayatı bunu saklamak üzerine kurulu</Text><BeginOffset>2096</BeginOffset><EndOffset>2156</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>çünkü vahşi bir hayvanın bütün hayatı bunu saklamak üzerine kurulu</Text><BeginOffset>2090</BeginOffset><EndOffset>2156</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Doğada topallayan antilop, o akşamın yemeğidir</Text><BeginOffset>2158</BeginOffset><EndOffset>2204</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Dolayısıyla</Text><BeginOffset>2206</BeginOffset><EndOffset>2217</EndOffset></Span></Conn>
    <Arg1><Span><Text>çünkü vahşi bir hayvanın bütün hayatı bunu saklamak üzerine kurulu. Doğada topallayan antilop, o akşamın yemeğidir</Text><BeginOffset>2090</BeginOffset><EndOffset>2204</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hastalarım, ölmelerine bir gün kalana kadar bana mükemmel göründükleri bir gösteri yapıyorlar</Text><BeginOffset>2218</BeginOffset><EndOffset>2311</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>kadar</Text><BeginOffset>2256</BeginOffset><EndOffset>2261</EndOffset></Span></Conn>
    <Arg1><Span><Text>bana mükemmel göründükleri bir gösteri yapıyorlar</Text><BeginOffset>2262</BeginOffset><EndOffset>2311</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ölmelerine bir gün kalana</Text><BeginOffset>2230</BeginOffset><EndOffset>2255</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>bana mükemmel göründükleri bir gösteri yapıyorlar</Text><BeginOffset>2262</BeginOffset><EndOffset>2311</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beni görür görmez dikleşiyorlar</Text><BeginOffset>2313</BeginOffset><EndOffset>2344</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>görür görmez</Text><BeginOffset>2318</BeginOffset><EndOffset>2330</EndOffset></Span></Conn>
    <Arg1><Span><Text>dikleşiyorlar</Text><BeginOffset>2331</BeginOffset><EndOffset>2344</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beni görür görmez</Text><BeginOffset>2313</BeginOffset><EndOffset>2330</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Beni görür görmez dikleşiyorlar</Text><BeginOffset>2313</BeginOffset><EndOffset>2344</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbir şeyleri yokmuş gibi de yemek yiyorlar</Text><BeginOffset>2346</BeginOffset><EndOffset>2390</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi de</Text><BeginOffset>2368</BeginOffset><EndOffset>2375</EndOffset></Span></Conn>
    <Arg1><Span><Text>yemek yiyorlar</Text><BeginOffset>2376</BeginOffset><EndOffset>2390</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbir şeyleri yokmuş</Text><BeginOffset>2346</BeginOffset><EndOffset>2367</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>İşte bu yüzden</Text><BeginOffset>2392</BeginOffset><EndOffset>2406</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dolayısıyla hastalarım, ölmelerine bir gün kalana kadar bana mükemmel göründükleri bir gösteri yapıyorlar. Beni görür görmez dikleşiyorlar. Hiçbir şeyleri yokmuş gibi de yemek yiyorlar</Text><BeginOffset>2206</BeginOffset><EndOffset>2390</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim en önemli teşhis cihazım bakıcılar</Text><BeginOffset>2407</BeginOffset><EndOffset>2447</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İşte bu yüzden benim en önemli teşhis cihazım bakıcılar</Text><BeginOffset>2392</BeginOffset><EndOffset>2447</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir bakıcı beni arayıp "Bilmiyorum, bugün bana farklı baktı" dediğinde her şeyi bırakıyorum</Text><BeginOffset>2449</BeginOffset><EndOffset>2540</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>arayıp</Text><BeginOffset>2465</BeginOffset><EndOffset>2471</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bilmiyorum, bugün bana farklı baktı" dediğinde</Text><BeginOffset>2473</BeginOffset><EndOffset>2519</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beni arayıp</Text><BeginOffset>2460</BeginOffset><EndOffset>2471</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>dediğinde</Text><BeginOffset>2510</BeginOffset><EndOffset>2519</EndOffset></Span></Conn>
    <Arg1><Span><Text>her şeyi bırakıyorum</Text><BeginOffset>2520</BeginOffset><EndOffset>2540</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir bakıcı beni arayıp "Bilmiyorum, bugün bana farklı baktı" dediğinde</Text><BeginOffset>2449</BeginOffset><EndOffset>2519</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bir bakıcı beni arayıp "Bilmiyorum, bugün bana farklı baktı" dediğinde her şeyi bırakıyorum</Text><BeginOffset>2449</BeginOffset><EndOffset>2540</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kariyerimin başında bir kez bunu ciddiye almadım, çünkü bütün kan değerleri normaldi</Text><BeginOffset>2542</BeginOffset><EndOffset>2626</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>2592</BeginOffset><EndOffset>2597</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kariyerimin başında bir kez bunu ciddiye almadım</Text><BeginOffset>2542</BeginOffset><EndOffset>2590</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bütün kan değerleri normaldi</Text><BeginOffset>2598</BeginOffset><EndOffset>2626</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2628</BeginOffset><EndOffset>2630</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kariyerimin başında bir kez bunu ciddiye almadım, çünkü bütün kan değerleri normaldi</Text><BeginOffset>2542</BeginOffset><EndOffset>2626</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki gün sonra o orangutanı kaybettik</Text><BeginOffset>2631</BeginOffset><EndOffset>2667</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>iki gün sonra</Text><BeginOffset>2631</BeginOffset><EndOffset>2644</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kariyerimin başında bir kez bunu ciddiye almadım, çünkü bütün kan değerleri normaldi</Text><BeginOffset>2542</BeginOffset><EndOffset>2626</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ve</Text><BeginOffset>2628</BeginOffset><EndOffset>2630</EndOffset></Span><Span><Text>o orangutanı kaybettik</Text><BeginOffset>2645</BeginOffset><EndOffset>2667</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="ALTLEX">
    <Conn><Span><Text>O zamandan beri</Text><BeginOffset>2669</BeginOffset><EndOffset>2684</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ve iki gün sonra o orangutanı kaybettik</Text><BeginOffset>2628</BeginOffset><EndOffset>2667</EndOffset></Span></Arg1>
    <Arg2><Span><Text>öğrencilerime ilk gün, kürek tutan kişinin her zaman haklı olduğunu söylüyorum</Text><BeginOffset>2685</BeginOffset><EndOffset>2763</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O zamandan beri öğrencilerime ilk gün, kürek tutan kişinin her zaman haklı olduğunu söylüyorum</Text><BeginOffset>2669</BeginOffset><EndOffset>2763</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu otuz yılda en çok ne değişti</Text><BeginOffset>2765</BeginOffset><EndOffset>2796</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>2786</BeginOffset><EndOffset>2788</EndOffset></Span></Conn>
    <Arg1><Span><Text>İşimi çok daha az yapıyorum ve bununla gurur duyuyorum</Text><BeginOffset>2798</BeginOffset><EndOffset>2852</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu otuz yılda en çok ne değişti</Text><BeginOffset>2765</BeginOffset><EndOffset>2796</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2826</BeginOffset><EndOffset>2828</EndOffset></Span></Conn>
    <Arg1><Span><Text>İşimi çok daha az yapıyorum</Text><BeginOffset>2798</BeginOffset><EndOffset>2825</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bununla gurur duyuyorum</Text><BeginOffset>2829</BeginOffset><EndOffset>2852</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İşimi çok daha az yapıyorum ve bununla gurur duyuyorum</Text><BeginOffset>2798</BeginOffset><EndOffset>2852</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eskiden bir gorilden basit bir kan örneği almak, bir tüfek, bir ok ve herkes için korkunç bir sabah anlamına geliyordu</Text><BeginOffset>2854</BeginOffset><EndOffset>2972</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Eskiden bir gorilden basit bir kan örneği almak, bir tüfek, bir ok ve herkes için korkunç bir sabah anlamına geliyordu</Text><BeginOffset>2854</BeginOffset><EndOffset>2972</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hayvanlar arabamın sesini otoparktan tanırlardı ve bana ellerine geçen her şeyi fırlatırlardı</Text><BeginOffset>2974</BeginOffset><EndOffset>3067</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3022</BeginOffset><EndOffset>3024</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hayvanlar arabamın sesini otoparktan tanırlardı</Text><BeginOffset>2974</BeginOffset><EndOffset>3021</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bana ellerine geçen her şeyi fırlatırlardı</Text><BeginOffset>3025</BeginOffset><EndOffset>3067</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve bana ellerine geçen her şeyi fırlatırlardı</Text><BeginOffset>3022</BeginOffset><EndOffset>3067</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neyi kastettiğimi tahmin edebilirsiniz</Text><BeginOffset>3069</BeginOffset><EndOffset>3107</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>3115</BeginOffset><EndOffset>3118</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eskiden bir gorilden basit bir kan örneği almak, bir tüfek, bir ok ve herkes için korkunç bir sabah anlamına geliyordu. Hayvanlar arabamın sesini otoparktan tanırlardı ve bana ellerine geçen her şeyi fırlatırlardı. Neyi kastettiğimi tahmin edebilirsiniz</Text><BeginOffset>2854</BeginOffset><EndOffset>3107</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün</Text><BeginOffset>3109</BeginOffset><EndOffset>3114</EndOffset></Span><Span><Text>bakıcılar onlara, birkaç üzüm karşılığında kollarını bir borunun içine uzatmayı ve iğne bitene kadar beklemeyi öğretiyorlar</Text><BeginOffset>3119</BeginOffset><EndOffset>3242</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3199</BeginOffset><EndOffset>3201</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bugün ise bakıcılar onlara, birkaç üzüm karşılığında kollarını bir borunun içine uzatmayı</Text><BeginOffset>3109</BeginOffset><EndOffset>3198</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iğne bitene kadar beklemeyi öğretiyorlar</Text><BeginOffset>3202</BeginOffset><EndOffset>3242</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>kadar</Text><BeginOffset>3214</BeginOffset><EndOffset>3219</EndOffset></Span></Conn>
    <Arg1><Span><Text>beklemeyi öğretiyorlar</Text><BeginOffset>3220</BeginOffset><EndOffset>3242</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve iğne bitene</Text><BeginOffset>3199</BeginOffset><EndOffset>3213</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Örneğin</Text><BeginOffset>3244</BeginOffset><EndOffset>3251</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bugün ise bakıcılar onlara, birkaç üzüm karşılığında kollarını bir borunun içine uzatmayı ve iğne bitene kadar beklemeyi öğretiyorlar</Text><BeginOffset>3109</BeginOffset><EndOffset>3242</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bizim yaşlı erkeğimiz, kalp ultrasonu için göğsünü kendisi parmaklıklara dayıyor</Text><BeginOffset>3252</BeginOffset><EndOffset>3332</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Örneğin bizim yaşlı erkeğimiz, kalp ultrasonu için göğsünü kendisi parmaklıklara dayıyor</Text><BeginOffset>3244</BeginOffset><EndOffset>3332</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İstemediği gün kalkıp gidiyor ve biz de ertesi gün tekrar geliyoruz</Text><BeginOffset>3334</BeginOffset><EndOffset>3401</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>kalkıp</Text><BeginOffset>3349</BeginOffset><EndOffset>3355</EndOffset></Span></Conn>
    <Arg1><Span><Text>gidiyor</Text><BeginOffset>3356</BeginOffset><EndOffset>3363</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İstemediği gün kalkıp</Text><BeginOffset>3334</BeginOffset><EndOffset>3355</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3364</BeginOffset><EndOffset>3366</EndOffset></Span></Conn>
    <Arg1><Span><Text>İstemediği gün kalkıp gidiyor</Text><BeginOffset>3334</BeginOffset><EndOffset>3363</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biz de ertesi gün tekrar geliyoruz</Text><BeginOffset>3367</BeginOffset><EndOffset>3401</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>İstemediği gün kalkıp gidiyor ve biz de ertesi gün tekrar geliyoruz</Text><BeginOffset>3334</BeginOffset><EndOffset>3401</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlginç olan şu ki, hayır deme hakları olduğunu anladıklarında neredeyse her zaman evet diyorlar</Text><BeginOffset>3403</BeginOffset><EndOffset>3498</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>anladıklarında</Text><BeginOffset>3450</BeginOffset><EndOffset>3464</EndOffset></Span></Conn>
    <Arg1><Span><Text>neredeyse her zaman evet diyorlar</Text><BeginOffset>3465</BeginOffset><EndOffset>3498</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlginç olan şu ki, hayır deme hakları olduğunu anladıklarında</Text><BeginOffset>3403</BeginOffset><EndOffset>3464</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İlginç olan şu ki, hayır deme hakları olduğunu anladıklarında neredeyse her zaman evet diyorlar</Text><BeginOffset>3403</BeginOffset><EndOffset>3498</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu bir çocuk hastanesinde anlattım ve oradaki hemşireler sayfalarca not aldılar</Text><BeginOffset>3500</BeginOffset><EndOffset>3581</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3537</BeginOffset><EndOffset>3539</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunu bir çocuk hastanesinde anlattım</Text><BeginOffset>3500</BeginOffset><EndOffset>3536</EndOffset></Span></Arg1>
    <Arg2><Span><Text>oradaki hemşireler sayfalarca not aldılar</Text><BeginOffset>3540</BeginOffset><EndOffset>3581</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunu bir çocuk hastanesinde anlattım ve oradaki hemşireler sayfalarca not aldılar</Text><BeginOffset>3500</BeginOffset><EndOffset>3581</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu hayvanların kafeslerde olması sizi rahatsız etmiyor mu</Text><BeginOffset>3583</BeginOffset><EndOffset>3640</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>mu</Text><BeginOffset>3638</BeginOffset><EndOffset>3640</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ediyor, her gün</Text><BeginOffset>3642</BeginOffset><EndOffset>3657</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu hayvanların kafeslerde olması sizi rahatsız etmiyor mu</Text><BeginOffset>3583</BeginOffset><EndOffset>3640</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Ediyor, her gün</Text><BeginOffset>3642</BeginOffset><EndOffset>3657</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu soruya çok hızlı cevap veren bir meslektaşıma güvenmem</Text><BeginOffset>3659</BeginOffset><EndOffset>3716</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Bu soruya çok hızlı cevap veren bir meslektaşıma güvenmem</Text><BeginOffset>3659</BeginOffset><EndOffset>3716</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bazı türlerin, özellikle de çok uzun mesafeler yürüyenlerin, bizde hiçbir zaman iyi bir hayatı olamayacağını düşünüyorum ve bunu yönetime de söyledim</Text><BeginOffset>3718</BeginOffset><EndOffset>3867</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3839</BeginOffset><EndOffset>3841</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bazı türlerin, özellikle de çok uzun mesafeler yürüyenlerin, bizde hiçbir zaman iyi bir hayatı olamayacağını düşünüyorum</Text><BeginOffset>3718</BeginOffset><EndOffset>3838</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunu yönetime de söyledim</Text><BeginOffset>3842</BeginOffset><EndOffset>3867</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>3869</BeginOffset><EndOffset>3874</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bazı türlerin, özellikle de çok uzun mesafeler yürüyenlerin, bizde hiçbir zaman iyi bir hayatı olamayacağını düşünüyorum ve bunu yönetime de söyledim</Text><BeginOffset>3718</BeginOffset><EndOffset>3867</EndOffset></Span></Arg1>
    <Arg2><Span><Text>geçen yıl, kaçak avcılardan uzak bir bölgeye taşınan on dört yabani gergedanı uyutan ekipteydim. Kullandığımız her doz ve her numara, önce bir hayvanat bahçesindeki bir gergedanın üzerinde öğrenilmişti. On dördü de uyandı</Text><BeginOffset>3875</BeginOffset><EndOffset>4096</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Fakat geçen yıl, kaçak avcılardan uzak bir bölgeye taşınan on dört yabani gergedanı uyutan ekipteydim</Text><BeginOffset>3869</BeginOffset><EndOffset>3970</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kullandığımız her doz ve her numara, önce bir hayvanat bahçesindeki bir gergedanın üzerinde öğrenilmişti</Text><BeginOffset>3972</BeginOffset><EndOffset>4076</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Kullandığımız her doz ve her numara, önce bir hayvanat bahçesindeki bir gergedanın üzerinde öğrenilmişti</Text><BeginOffset>3972</BeginOffset><EndOffset>4076</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On dördü de uyandı</Text><BeginOffset>4078</BeginOffset><EndOffset>4096</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Fakat geçen yıl, kaçak avcılardan uzak bir bölgeye taşınan on dört yabani gergedanı uyutan ekipteydim. Kullandığımız her doz ve her numara, önce bir hayvanat bahçesindeki bir gergedanın üzerinde öğrenilmişti. On dördü de uyandı</Text><BeginOffset>3869</BeginOffset><EndOffset>4096</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, hesabı kapatmaya yetiyor mu</Text><BeginOffset>4098</BeginOffset><EndOffset>4129</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>mu</Text><BeginOffset>4127</BeginOffset><EndOffset>4129</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bilmiyorum</Text><BeginOffset>4131</BeginOffset><EndOffset>4141</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, hesabı kapatmaya yetiyor mu</Text><BeginOffset>4098</BeginOffset><EndOffset>4129</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>4143</BeginOffset><EndOffset>4146</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bilmiyorum</Text><BeginOffset>4131</BeginOffset><EndOffset>4141</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sonuncusu ayağa kalkıp arkasına hiç bakmadan çalıların içine yürüdüğünde, hayatımda aldığım en güzel teşekkürün bu olduğunu düşündüm</Text><BeginOffset>4147</BeginOffset><EndOffset>4279</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>kalkıp</Text><BeginOffset>4163</BeginOffset><EndOffset>4169</EndOffset></Span></Conn>
    <Arg1><Span><Text>arkasına hiç bakmadan çalıların içine yürüdüğünde</Text><BeginOffset>4170</BeginOffset><EndOffset>4219</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ayağa kalkıp</Text><BeginOffset>4157</BeginOffset><EndOffset>4169</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>bakmadan</Text><BeginOffset>4183</BeginOffset><EndOffset>4191</EndOffset></Span></Conn>
    <Arg1><Span><Text>çalıların içine yürüdüğünde</Text><BeginOffset>4192</BeginOffset><EndOffset>4219</EndOffset></Span></Arg1>
    <Arg2><Span><Text>arkasına hiç bakmadan</Text><BeginOffset>4170</BeginOffset><EndOffset>4191</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yürüdüğünde</Text><BeginOffset>4208</BeginOffset><EndOffset>4219</EndOffset></Span></Conn>
    <Arg1><Span><Text>hayatımda aldığım en güzel teşekkürün bu olduğunu düşündüm</Text><BeginOffset>4221</BeginOffset><EndOffset>4279</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ama sonuncusu ayağa kalkıp arkasına hiç bakmadan çalıların içine yürüdüğünde</Text><BeginOffset>4143</BeginOffset><EndOffset>4219</EndOffset></Span></Arg2>
  </Relation>
</Document>
