<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>gittiğinizde</Text><BeginOffset>53</BeginOffset><EndOffset>65</EndOffset></Span></Conn>
    <Arg1><Span><Text>bilgisayarınızdan sıfır virgül bir ile sıfır virgül ikiyi toplamasını isteyin</Text><BeginOffset>66</BeginOffset><EndOffset>143</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu akşam eve gittiğinizde</Text><BeginOffset>40</BeginOffset><EndOffset>65</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu akşam eve gittiğinizde bilgisayarınızdan sıfır virgül bir ile sıfır virgül ikiyi toplamasını isteyin</Text><BeginOffset>40</BeginOffset><EndOffset>143</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bütün basamakları göstermesini söylerseniz size sıfır virgül üç demeyecek</Text><BeginOffset>145</BeginOffset><EndOffset>223</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>söylerseniz</Text><BeginOffset>181</BeginOffset><EndOffset>192</EndOffset></Span></Conn>
    <Arg1><Span><Text>size sıfır virgül üç demeyecek</Text><BeginOffset>193</BeginOffset><EndOffset>223</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bütün basamakları göstermesini söylerseniz</Text><BeginOffset>145</BeginOffset><EndOffset>192</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>size sıfır virgül üç demeyecek</Text><BeginOffset>193</BeginOffset><EndOffset>223</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sıfır virgül üç, on beş tane sıfır ve en sonda küçük, utangaç bir dört diyecek</Text><BeginOffset>225</BeginOffset><EndOffset>303</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Sıfır virgül üç, on beş tane sıfır ve en sonda küçük, utangaç bir dört diyecek</Text><BeginOffset>225</BeginOffset><EndOffset>303</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu bir arıza değil</Text><BeginOffset>305</BeginOffset><EndOffset>323</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Bu bir arıza değil</Text><BeginOffset>305</BeginOffset><EndOffset>323</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Garantiye göndermenize gerek yok</Text><BeginOffset>325</BeginOffset><EndOffset>357</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bu bir arıza değil. Garantiye göndermenize gerek yok</Text><BeginOffset>305</BeginOffset><EndOffset>357</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dünyadaki hemen her bilgisayar aynı yanlış cevabı verir, çünkü onları böyle tasarladık</Text><BeginOffset>359</BeginOffset><EndOffset>445</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>416</BeginOffset><EndOffset>421</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dünyadaki hemen her bilgisayar aynı yanlış cevabı verir</Text><BeginOffset>359</BeginOffset><EndOffset>414</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onları böyle tasarladık</Text><BeginOffset>422</BeginOffset><EndOffset>445</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>447</BeginOffset><EndOffset>449</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dünyadaki hemen her bilgisayar aynı yanlış cevabı verir, çünkü onları böyle tasarladık</Text><BeginOffset>359</BeginOffset><EndOffset>445</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben hayatımı o küçük dördün peşinde koşarak kazanıyorum</Text><BeginOffset>450</BeginOffset><EndOffset>505</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>koşarak</Text><BeginOffset>486</BeginOffset><EndOffset>493</EndOffset></Span></Conn>
    <Arg1><Span><Text>kazanıyorum</Text><BeginOffset>494</BeginOffset><EndOffset>505</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hayatımı o küçük dördün peşinde koşarak</Text><BeginOffset>454</BeginOffset><EndOffset>493</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>ben hayatımı o küçük dördün peşinde koşarak kazanıyorum</Text><BeginOffset>450</BeginOffset><EndOffset>505</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu neden oluyor</Text><BeginOffset>507</BeginOffset><EndOffset>522</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>510</BeginOffset><EndOffset>515</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aslında sebebini ilkokuldan biliyorsunuz</Text><BeginOffset>524</BeginOffset><EndOffset>564</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu neden oluyor</Text><BeginOffset>507</BeginOffset><EndOffset>522</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Aslında sebebini ilkokuldan biliyorsunuz</Text><BeginOffset>524</BeginOffset><EndOffset>564</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biri üçe bölmeyi deneyin</Text><BeginOffset>566</BeginOffset><EndOffset>590</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="o zaman">
    <Conn/>
    <Arg1><Span><Text>Biri üçe bölmeyi deneyin</Text><BeginOffset>566</BeginOffset><EndOffset>590</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sıfır virgül üç, üç, üç diye yazmaya başlarsınız ve bir noktada kâğıt biter</Text><BeginOffset>592</BeginOffset><EndOffset>667</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>641</BeginOffset><EndOffset>643</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sıfır virgül üç, üç, üç diye yazmaya başlarsınız</Text><BeginOffset>592</BeginOffset><EndOffset>640</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir noktada kâğıt biter</Text><BeginOffset>644</BeginOffset><EndOffset>667</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Sıfır virgül üç, üç, üç diye yazmaya başlarsınız ve bir noktada kâğıt biter</Text><BeginOffset>592</BeginOffset><EndOffset>667</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nerede durursanız durun, sayının bir kırıntısını çöpe atmış olursunuz</Text><BeginOffset>669</BeginOffset><EndOffset>738</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>durursanız durun</Text><BeginOffset>676</BeginOffset><EndOffset>692</EndOffset></Span></Conn>
    <Arg1><Span><Text>sayının bir kırıntısını çöpe atmış olursunuz</Text><BeginOffset>694</BeginOffset><EndOffset>738</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nerede durursanız durun</Text><BeginOffset>669</BeginOffset><EndOffset>692</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="IMPLICIT" inserted="aynı şekilde">
    <Conn/>
    <Arg1><Span><Text>Biri üçe bölmeyi deneyin. Sıfır virgül üç, üç, üç diye yazmaya başlarsınız ve bir noktada kâğıt biter. Nerede durursanız durun, sayının bir kırıntısını çöpe atmış olursunuz</Text><BeginOffset>566</BeginOffset><EndOffset>738</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bilgisayarların on parmak yerine iki parmağı var, o yüzden onlar için onda bir de böyle sonu gelmeyen bir sayı</Text><BeginOffset>740</BeginOffset><EndOffset>850</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>o yüzden</Text><BeginOffset>790</BeginOffset><EndOffset>798</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bilgisayarların on parmak yerine iki parmağı var</Text><BeginOffset>740</BeginOffset><EndOffset>788</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onlar için onda bir de böyle sonu gelmeyen bir sayı</Text><BeginOffset>799</BeginOffset><EndOffset>850</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>o yüzden onlar için onda bir de böyle sonu gelmeyen bir sayı</Text><BeginOffset>790</BeginOffset><EndOffset>850</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Makine elinden geldiği kadarını yazıyor ve gerisini yuvarlıyor</Text><BeginOffset>852</BeginOffset><EndOffset>914</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>892</BeginOffset><EndOffset>894</EndOffset></Span></Conn>
    <Arg1><Span><Text>Makine elinden geldiği kadarını yazıyor</Text><BeginOffset>852</BeginOffset><EndOffset>891</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gerisini yuvarlıyor</Text><BeginOffset>895</BeginOffset><EndOffset>914</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>gerisini yuvarlıyor</Text><BeginOffset>895</BeginOffset><EndOffset>914</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Attığı parça inanılmaz derecede küçük</Text><BeginOffset>916</BeginOffset><EndOffset>953</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Attığı parça inanılmaz derecede küçük</Text><BeginOffset>916</BeginOffset><EndOffset>953</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Buradan Ay'a olan mesafeyi ölçüyor olsaydınız hatanız bir saç telinden çok daha ince olurdu</Text><BeginOffset>955</BeginOffset><EndOffset>1046</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>olsaydınız</Text><BeginOffset>990</BeginOffset><EndOffset>1000</EndOffset></Span></Conn>
    <Arg1><Span><Text>hatanız bir saç telinden çok daha ince olurdu</Text><BeginOffset>1001</BeginOffset><EndOffset>1046</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Buradan Ay'a olan mesafeyi ölçüyor olsaydınız</Text><BeginOffset>955</BeginOffset><EndOffset>1000</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>O halde</Text><BeginOffset>1048</BeginOffset><EndOffset>1055</EndOffset></Span></Conn>
    <Arg1><Span><Text>Attığı parça inanılmaz derecede küçük. Buradan Ay'a olan mesafeyi ölçüyor olsaydınız hatanız bir saç telinden çok daha ince olurdu</Text><BeginOffset>916</BeginOffset><EndOffset>1046</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimin umurunda, değil mi</Text><BeginOffset>1056</BeginOffset><EndOffset>1080</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>1086</BeginOffset><EndOffset>1088</EndOffset></Span></Conn>
    <Arg1><Span><Text>kimin umurunda, değil mi</Text><BeginOffset>1056</BeginOffset><EndOffset>1080</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben</Text><BeginOffset>1082</BeginOffset><EndOffset>1085</EndOffset></Span><Span><Text>öyle düşünüyordum</Text><BeginOffset>1089</BeginOffset><EndOffset>1106</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>ta ki</Text><BeginOffset>1108</BeginOffset><EndOffset>1113</EndOffset></Span><Span><Text>kadar</Text><BeginOffset>1148</BeginOffset><EndOffset>1153</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben de öyle düşünüyordum</Text><BeginOffset>1082</BeginOffset><EndOffset>1106</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir şubat sabahı telefonum çalana</Text><BeginOffset>1114</BeginOffset><EndOffset>1147</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ta ki bir şubat sabahı telefonum çalana kadar</Text><BeginOffset>1108</BeginOffset><EndOffset>1153</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arayan, nehir taşkınlarını tahmin eden bir kurumdan eski bir sınıf arkadaşımdı</Text><BeginOffset>1155</BeginOffset><EndOffset>1233</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Arayan, nehir taşkınlarını tahmin eden bir kurumdan eski bir sınıf arkadaşımdı</Text><BeginOffset>1155</BeginOffset><EndOffset>1233</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeni bir süper bilgisayar almışlardı ve her şeyin yolunda olduğundan emin olmak için geçen yılın tahminlerinden birini tekrar çalıştırmışlardı</Text><BeginOffset>1235</BeginOffset><EndOffset>1377</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1272</BeginOffset><EndOffset>1274</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yeni bir süper bilgisayar almışlardı</Text><BeginOffset>1235</BeginOffset><EndOffset>1271</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her şeyin yolunda olduğundan emin olmak için geçen yılın tahminlerinden birini tekrar çalıştırmışlardı</Text><BeginOffset>1275</BeginOffset><EndOffset>1377</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1315</BeginOffset><EndOffset>1319</EndOffset></Span></Conn>
    <Arg1><Span><Text>geçen yılın tahminlerinden birini tekrar çalıştırmışlardı</Text><BeginOffset>1320</BeginOffset><EndOffset>1377</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her şeyin yolunda olduğundan emin olmak</Text><BeginOffset>1275</BeginOffset><EndOffset>1314</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>geçen yılın tahminlerinden birini tekrar çalıştırmışlardı</Text><BeginOffset>1320</BeginOffset><EndOffset>1377</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Program aynıydı, veriler de aynıydı</Text><BeginOffset>1379</BeginOffset><EndOffset>1414</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>1404</BeginOffset><EndOffset>1406</EndOffset></Span></Conn>
    <Arg1><Span><Text>Program aynıydı</Text><BeginOffset>1379</BeginOffset><EndOffset>1394</EndOffset></Span></Arg1>
    <Arg2><Span><Text>veriler</Text><BeginOffset>1396</BeginOffset><EndOffset>1403</EndOffset></Span><Span><Text>aynıydı</Text><BeginOffset>1407</BeginOffset><EndOffset>1414</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1416</BeginOffset><EndOffset>1419</EndOffset></Span></Conn>
    <Arg1><Span><Text>Program aynıydı, veriler de aynıydı</Text><BeginOffset>1379</BeginOffset><EndOffset>1414</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eski makine onuncu günde nehrin yatağında kalacağını söylüyordu. Yenisi ise bir kasabayı sular altında bırakıyordu</Text><BeginOffset>1420</BeginOffset><EndOffset>1534</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1492</BeginOffset><EndOffset>1495</EndOffset></Span></Conn>
    <Arg1><Span><Text>eski makine onuncu günde nehrin yatağında kalacağını söylüyordu</Text><BeginOffset>1420</BeginOffset><EndOffset>1483</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yenisi</Text><BeginOffset>1485</BeginOffset><EndOffset>1491</EndOffset></Span><Span><Text>bir kasabayı sular altında bırakıyordu</Text><BeginOffset>1496</BeginOffset><EndOffset>1534</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>eski makine onuncu günde nehrin yatağında kalacağını söylüyordu. Yenisi ise bir kasabayı sular altında bırakıyordu</Text><BeginOffset>1420</BeginOffset><EndOffset>1534</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arkadaşım fısıldayarak konuşuyordu</Text><BeginOffset>1536</BeginOffset><EndOffset>1570</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>fısıldayarak</Text><BeginOffset>1546</BeginOffset><EndOffset>1558</EndOffset></Span></Conn>
    <Arg1><Span><Text>konuşuyordu</Text><BeginOffset>1559</BeginOffset><EndOffset>1570</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fısıldayarak</Text><BeginOffset>1546</BeginOffset><EndOffset>1558</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Arkadaşım fısıldayarak konuşuyordu</Text><BeginOffset>1536</BeginOffset><EndOffset>1570</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hangisi bozuk</Text><BeginOffset>1573</BeginOffset><EndOffset>1586</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Hangisi bozuk</Text><BeginOffset>1573</BeginOffset><EndOffset>1586</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç hafta boyunca dört yüz bin satır kod okudum</Text><BeginOffset>1589</BeginOffset><EndOffset>1635</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Üç hafta boyunca dört yüz bin satır kod okudum</Text><BeginOffset>1589</BeginOffset><EndOffset>1635</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbir hata bulamadım</Text><BeginOffset>1637</BeginOffset><EndOffset>1658</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonunda</Text><BeginOffset>1660</BeginOffset><EndOffset>1667</EndOffset></Span></Conn>
    <Arg1><Span><Text>Üç hafta boyunca dört yüz bin satır kod okudum. Hiçbir hata bulamadım</Text><BeginOffset>1589</BeginOffset><EndOffset>1658</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki makineyi yan yana koyup adım adım ilerlettim ve ilk kez nerede ayrıldıklarına baktım</Text><BeginOffset>1668</BeginOffset><EndOffset>1756</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>koyup</Text><BeginOffset>1690</BeginOffset><EndOffset>1695</EndOffset></Span></Conn>
    <Arg1><Span><Text>adım adım ilerlettim</Text><BeginOffset>1696</BeginOffset><EndOffset>1716</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki makineyi yan yana koyup</Text><BeginOffset>1668</BeginOffset><EndOffset>1695</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1717</BeginOffset><EndOffset>1719</EndOffset></Span></Conn>
    <Arg1><Span><Text>iki makineyi yan yana koyup adım adım ilerlettim</Text><BeginOffset>1668</BeginOffset><EndOffset>1716</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ilk kez nerede ayrıldıklarına baktım</Text><BeginOffset>1720</BeginOffset><EndOffset>1756</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="meğer">
    <Conn/>
    <Arg1><Span><Text>iki makineyi yan yana koyup adım adım ilerlettim ve ilk kez nerede ayrıldıklarına baktım</Text><BeginOffset>1668</BeginOffset><EndOffset>1756</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Suçlu, sıradan bir toplama işlemiydi</Text><BeginOffset>1758</BeginOffset><EndOffset>1794</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Suçlu, sıradan bir toplama işlemiydi</Text><BeginOffset>1758</BeginOffset><EndOffset>1794</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eski bilgisayar uzun bir listeyi baştan sona topluyordu. Yenisi, daha hızlı olsun diye, listeyi parçalara bölüyor, sonra da sonuçları birleştiriyordu</Text><BeginOffset>1796</BeginOffset><EndOffset>1945</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Eski bilgisayar uzun bir listeyi baştan sona topluyordu</Text><BeginOffset>1796</BeginOffset><EndOffset>1851</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yenisi, daha hızlı olsun diye, listeyi parçalara bölüyor, sonra da sonuçları birleştiriyordu</Text><BeginOffset>1853</BeginOffset><EndOffset>1945</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>1878</BeginOffset><EndOffset>1882</EndOffset></Span></Conn>
    <Arg1><Span><Text>listeyi parçalara bölüyor, sonra da sonuçları birleştiriyordu</Text><BeginOffset>1884</BeginOffset><EndOffset>1945</EndOffset></Span></Arg1>
    <Arg2><Span><Text>daha hızlı olsun</Text><BeginOffset>1861</BeginOffset><EndOffset>1877</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonra da</Text><BeginOffset>1911</BeginOffset><EndOffset>1919</EndOffset></Span></Conn>
    <Arg1><Span><Text>listeyi parçalara bölüyor</Text><BeginOffset>1884</BeginOffset><EndOffset>1909</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sonuçları birleştiriyordu</Text><BeginOffset>1920</BeginOffset><EndOffset>1945</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yenisi, daha hızlı olsun diye, listeyi parçalara bölüyor, sonra da sonuçları birleştiriyordu</Text><BeginOffset>1853</BeginOffset><EndOffset>1945</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okulda bize sıranın fark etmediğini öğrettiler</Text><BeginOffset>1947</BeginOffset><EndOffset>1993</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>1995</BeginOffset><EndOffset>2000</EndOffset></Span></Conn>
    <Arg1><Span><Text>Okulda bize sıranın fark etmediğini öğrettiler</Text><BeginOffset>1947</BeginOffset><EndOffset>1993</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her adımda yuvarlıyorsanız fark eder</Text><BeginOffset>2001</BeginOffset><EndOffset>2037</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yuvarlıyorsanız</Text><BeginOffset>2012</BeginOffset><EndOffset>2027</EndOffset></Span></Conn>
    <Arg1><Span><Text>fark eder</Text><BeginOffset>2028</BeginOffset><EndOffset>2037</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her adımda yuvarlıyorsanız</Text><BeginOffset>2001</BeginOffset><EndOffset>2027</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>her adımda yuvarlıyorsanız fark eder</Text><BeginOffset>2001</BeginOffset><EndOffset>2037</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kamyon kantarına kum tanelerini teker teker eklediğinizi düşünün</Text><BeginOffset>2039</BeginOffset><EndOffset>2107</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="o zaman">
    <Conn/>
    <Arg1><Span><Text>Bir kamyon kantarına kum tanelerini teker teker eklediğinizi düşünün</Text><BeginOffset>2039</BeginOffset><EndOffset>2107</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İbre hiç kıpırdamaz</Text><BeginOffset>2109</BeginOffset><EndOffset>2128</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bir kamyon kantarına kum tanelerini teker teker eklediğinizi düşünün. İbre hiç kıpırdamaz</Text><BeginOffset>2039</BeginOffset><EndOffset>2128</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı kumu önce bir kovada biriktirirseniz kıpırdar</Text><BeginOffset>2130</BeginOffset><EndOffset>2180</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>biriktirirseniz</Text><BeginOffset>2156</BeginOffset><EndOffset>2171</EndOffset></Span></Conn>
    <Arg1><Span><Text>kıpırdar</Text><BeginOffset>2172</BeginOffset><EndOffset>2180</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı kumu önce bir kovada biriktirirseniz</Text><BeginOffset>2130</BeginOffset><EndOffset>2171</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>2182</BeginOffset><EndOffset>2186</EndOffset></Span></Conn>
    <Arg1><Span><Text>Suçlu, sıradan bir toplama işlemiydi. Eski bilgisayar uzun bir listeyi baştan sona topluyordu. Yenisi, daha hızlı olsun diye, listeyi parçalara bölüyor, sonra da sonuçları birleştiriyordu. Okulda bize sıranın fark etmediğini öğrettiler. Fakat her adımda yuvarlıyorsanız fark eder. Bir kamyon kantarına kum tanelerini teker teker eklediğinizi düşünün. İbre hiç kıpırdamaz. Aynı kumu önce bir kovada biriktirirseniz kıpırdar</Text><BeginOffset>1758</BeginOffset><EndOffset>2180</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki makine on altıncı basamakta anlaşamamıştı</Text><BeginOffset>2187</BeginOffset><EndOffset>2232</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2234</BeginOffset><EndOffset>2236</EndOffset></Span></Conn>
    <Arg1><Span><Text>iki makine on altıncı basamakta anlaşamamıştı</Text><BeginOffset>2187</BeginOffset><EndOffset>2232</EndOffset></Span></Arg1>
    <Arg2><Span><Text>atmosfer, küçük farkları büyütmeye bayılır</Text><BeginOffset>2237</BeginOffset><EndOffset>2279</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>atmosfer, küçük farkları büyütmeye bayılır</Text><BeginOffset>2237</BeginOffset><EndOffset>2279</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O kırıntı her adımda biraz daha şişti ve sonunda bir yağmur bulutunu kırk kilometre doğuya kaydırdı</Text><BeginOffset>2281</BeginOffset><EndOffset>2380</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2319</BeginOffset><EndOffset>2321</EndOffset></Span></Conn>
    <Arg1><Span><Text>O kırıntı her adımda biraz daha şişti</Text><BeginOffset>2281</BeginOffset><EndOffset>2318</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir yağmur bulutunu kırk kilometre doğuya kaydırdı</Text><BeginOffset>2330</BeginOffset><EndOffset>2380</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonunda</Text><BeginOffset>2322</BeginOffset><EndOffset>2329</EndOffset></Span></Conn>
    <Arg1><Span><Text>O kırıntı her adımda biraz daha şişti</Text><BeginOffset>2281</BeginOffset><EndOffset>2318</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir yağmur bulutunu kırk kilometre doğuya kaydırdı</Text><BeginOffset>2330</BeginOffset><EndOffset>2380</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>yol açtı</Text><BeginOffset>2417</BeginOffset><EndOffset>2425</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir yağmur bulutunu kırk kilometre doğuya kaydırdı</Text><BeginOffset>2330</BeginOffset><EndOffset>2380</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu da suyun yanlış vadiye inmesine yol açtı</Text><BeginOffset>2382</BeginOffset><EndOffset>2425</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>iki makine on altıncı basamakta anlaşamamıştı. Ve atmosfer, küçük farkları büyütmeye bayılır. O kırıntı her adımda biraz daha şişti ve sonunda bir yağmur bulutunu kırk kilometre doğuya kaydırdı. Bu da suyun yanlış vadiye inmesine yol açtı</Text><BeginOffset>2187</BeginOffset><EndOffset>2425</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arkadaşımı arayıp ikisinin de bozuk olmadığını söyledim</Text><BeginOffset>2427</BeginOffset><EndOffset>2482</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>arayıp</Text><BeginOffset>2438</BeginOffset><EndOffset>2444</EndOffset></Span></Conn>
    <Arg1><Span><Text>ikisinin de bozuk olmadığını söyledim</Text><BeginOffset>2445</BeginOffset><EndOffset>2482</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arkadaşımı arayıp</Text><BeginOffset>2427</BeginOffset><EndOffset>2444</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Arkadaşımı arayıp ikisinin de bozuk olmadığını söyledim</Text><BeginOffset>2427</BeginOffset><EndOffset>2482</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rahatlayacağını sanmıştım</Text><BeginOffset>2484</BeginOffset><EndOffset>2509</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="EXPLICIT">
    <Conn><Span><Text>Aksine</Text><BeginOffset>2511</BeginOffset><EndOffset>2517</EndOffset></Span></Conn>
    <Arg1><Span><Text>Rahatlayacağını sanmıştım</Text><BeginOffset>2484</BeginOffset><EndOffset>2509</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dehşete kapıldı</Text><BeginOffset>2519</BeginOffset><EndOffset>2534</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>dehşete kapıldı</Text><BeginOffset>2519</BeginOffset><EndOffset>2534</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benden, iki makine hep aynı cevabı verecek şekilde programı düzeltmemi istedi</Text><BeginOffset>2549</BeginOffset><EndOffset>2626</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>şekilde</Text><BeginOffset>2592</BeginOffset><EndOffset>2599</EndOffset></Span></Conn>
    <Arg1><Span><Text>programı düzeltmemi istedi</Text><BeginOffset>2600</BeginOffset><EndOffset>2626</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benden, iki makine hep aynı cevabı verecek</Text><BeginOffset>2549</BeginOffset><EndOffset>2591</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Benden, iki makine hep aynı cevabı verecek şekilde programı düzeltmemi istedi</Text><BeginOffset>2549</BeginOffset><EndOffset>2626</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu yapabilirdim</Text><BeginOffset>2628</BeginOffset><EndOffset>2645</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Bunu yapabilirdim</Text><BeginOffset>2628</BeginOffset><EndOffset>2645</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir öğleden sonramı alırdı</Text><BeginOffset>2647</BeginOffset><EndOffset>2673</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2675</BeginOffset><EndOffset>2678</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunu yapabilirdim. Bir öğleden sonramı alırdı</Text><BeginOffset>2628</BeginOffset><EndOffset>2673</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu, yangın alarmının pilini çıkarmakla aynı şey olurdu</Text><BeginOffset>2679</BeginOffset><EndOffset>2733</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Reason+Belief" type="EXPLICIT">
    <Conn><Span><Text>Çünkü</Text><BeginOffset>2735</BeginOffset><EndOffset>2740</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu, yangın alarmının pilini çıkarmakla aynı şey olurdu</Text><BeginOffset>2679</BeginOffset><EndOffset>2733</EndOffset></Span></Arg1>
    <Arg2><Span><Text>makineler bize çok değerli bir şey söylüyordu: Bu sorunun cevabını kimse bilmiyor</Text><BeginOffset>2741</BeginOffset><EndOffset>2822</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>2824</BeginOffset><EndOffset>2833</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu, yangın alarmının pilini çıkarmakla aynı şey olurdu. Çünkü makineler bize çok değerli bir şey söylüyordu: Bu sorunun cevabını kimse bilmiyor</Text><BeginOffset>2679</BeginOffset><EndOffset>2822</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tam tersini yaptık</Text><BeginOffset>2834</BeginOffset><EndOffset>2852</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden tam tersini yaptık</Text><BeginOffset>2824</BeginOffset><EndOffset>2852</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her işlemde yazı tura atarak yukarı ya da aşağı yuvarlayan küçük bir araç yazdık</Text><BeginOffset>2854</BeginOffset><EndOffset>2934</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>atarak</Text><BeginOffset>2876</BeginOffset><EndOffset>2882</EndOffset></Span></Conn>
    <Arg1><Span><Text>yukarı ya da aşağı yuvarlayan küçük bir araç yazdık</Text><BeginOffset>2883</BeginOffset><EndOffset>2934</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her işlemde yazı tura atarak</Text><BeginOffset>2854</BeginOffset><EndOffset>2882</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Her işlemde yazı tura atarak yukarı ya da aşağı yuvarlayan küçük bir araç yazdık</Text><BeginOffset>2854</BeginOffset><EndOffset>2934</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Programınızı bununla yirmi kez çalıştırıyorsunuz</Text><BeginOffset>2936</BeginOffset><EndOffset>2984</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Programınızı bununla yirmi kez çalıştırıyorsunuz</Text><BeginOffset>2936</BeginOffset><EndOffset>2984</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hangi basamaklar sabit kalıyorsa onlara güvenebilirsiniz</Text><BeginOffset>2986</BeginOffset><EndOffset>3042</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>kalıyorsa</Text><BeginOffset>3009</BeginOffset><EndOffset>3018</EndOffset></Span></Conn>
    <Arg1><Span><Text>onlara güvenebilirsiniz</Text><BeginOffset>3019</BeginOffset><EndOffset>3042</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hangi basamaklar sabit kalıyorsa</Text><BeginOffset>2986</BeginOffset><EndOffset>3018</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>3057</BeginOffset><EndOffset>3060</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hangi basamaklar sabit kalıyorsa onlara güvenebilirsiniz</Text><BeginOffset>2986</BeginOffset><EndOffset>3042</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dans edenler</Text><BeginOffset>3044</BeginOffset><EndOffset>3056</EndOffset></Span><Span><Text>süsten ibaret</Text><BeginOffset>3061</BeginOffset><EndOffset>3074</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Her işlemde yazı tura atarak yukarı ya da aşağı yuvarlayan küçük bir araç yazdık. Programınızı bununla yirmi kez çalıştırıyorsunuz. Hangi basamaklar sabit kalıyorsa onlara güvenebilirsiniz. Dans edenler ise süsten ibaret</Text><BeginOffset>2854</BeginOffset><EndOffset>3074</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O zamandan beri bu aracı iki yüzden fazla bilimsel programda denedik</Text><BeginOffset>3076</BeginOffset><EndOffset>3144</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>O zamandan beri bu aracı iki yüzden fazla bilimsel programda denedik</Text><BeginOffset>3076</BeginOffset><EndOffset>3144</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çoğu gayet sağlam çıktı</Text><BeginOffset>3146</BeginOffset><EndOffset>3169</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ki</Text><BeginOffset>3171</BeginOffset><EndOffset>3173</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çoğu gayet sağlam çıktı</Text><BeginOffset>3146</BeginOffset><EndOffset>3169</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu beni gerçekten sevindirdi</Text><BeginOffset>3174</BeginOffset><EndOffset>3202</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>3204</BeginOffset><EndOffset>3209</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çoğu gayet sağlam çıktı</Text><BeginOffset>3146</BeginOffset><EndOffset>3169</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bazıları ekrana on iki basamak yazdırıyordu ve bunların sadece biri anlamlıydı</Text><BeginOffset>3210</BeginOffset><EndOffset>3288</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3254</BeginOffset><EndOffset>3256</EndOffset></Span></Conn>
    <Arg1><Span><Text>bazıları ekrana on iki basamak yazdırıyordu</Text><BeginOffset>3210</BeginOffset><EndOffset>3253</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunların sadece biri anlamlıydı</Text><BeginOffset>3257</BeginOffset><EndOffset>3288</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Özellikle</Text><BeginOffset>3290</BeginOffset><EndOffset>3299</EndOffset></Span></Conn>
    <Arg1><Span><Text>bazıları ekrana on iki basamak yazdırıyordu ve bunların sadece biri anlamlıydı</Text><BeginOffset>3210</BeginOffset><EndOffset>3288</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birini hiç unutmuyorum</Text><BeginOffset>3300</BeginOffset><EndOffset>3322</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>birini hiç unutmuyorum</Text><BeginOffset>3300</BeginOffset><EndOffset>3322</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonucun artı mı eksi mi olduğu bile yazı turaya bağlıydı</Text><BeginOffset>3324</BeginOffset><EndOffset>3380</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sonucun artı mı eksi mi olduğu bile yazı turaya bağlıydı</Text><BeginOffset>3324</BeginOffset><EndOffset>3380</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O program benim doktora tezimdi</Text><BeginOffset>3382</BeginOffset><EndOffset>3413</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O program benim doktora tezimdi</Text><BeginOffset>3382</BeginOffset><EndOffset>3413</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Virgülden sonra uzayıp giden rakamlar gördüğümüz zaman içimizde bir şey saygıyla ayağa kalkıyor</Text><BeginOffset>3428</BeginOffset><EndOffset>3523</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>3477</BeginOffset><EndOffset>3482</EndOffset></Span></Conn>
    <Arg1><Span><Text>içimizde bir şey saygıyla ayağa kalkıyor</Text><BeginOffset>3483</BeginOffset><EndOffset>3523</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Virgülden sonra uzayıp giden rakamlar gördüğümüz</Text><BeginOffset>3428</BeginOffset><EndOffset>3476</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Virgülden sonra uzayıp giden rakamlar gördüğümüz zaman içimizde bir şey saygıyla ayağa kalkıyor</Text><BeginOffset>3428</BeginOffset><EndOffset>3523</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ayrıntılı olanın doğru da olduğunu varsayıyoruz</Text><BeginOffset>3525</BeginOffset><EndOffset>3572</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Halbuki</Text><BeginOffset>3574</BeginOffset><EndOffset>3581</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ayrıntılı olanın doğru da olduğunu varsayıyoruz</Text><BeginOffset>3525</BeginOffset><EndOffset>3572</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir makine için basamak üretmek bedavadır</Text><BeginOffset>3582</BeginOffset><EndOffset>3623</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>bir makine için basamak üretmek bedavadır</Text><BeginOffset>3582</BeginOffset><EndOffset>3623</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zor olan, nerede susacağını bilmektir</Text><BeginOffset>3625</BeginOffset><EndOffset>3662</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Zor olan, nerede susacağını bilmektir</Text><BeginOffset>3625</BeginOffset><EndOffset>3662</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün o kurum, nehrin tam kaç santimetre yükseleceğini ilan edeceğine "Üçte bir ihtimalle taşacak" diyor</Text><BeginOffset>3664</BeginOffset><EndOffset>3768</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>edeceğine</Text><BeginOffset>3724</BeginOffset><EndOffset>3733</EndOffset></Span></Conn>
    <Arg1><Span><Text>Üçte bir ihtimalle taşacak" diyor</Text><BeginOffset>3735</BeginOffset><EndOffset>3768</EndOffset></Span></Arg1>
    <Arg2><Span><Text>nehrin tam kaç santimetre yükseleceğini ilan edeceğine</Text><BeginOffset>3679</BeginOffset><EndOffset>3733</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bugün o kurum, nehrin tam kaç santimetre yükseleceğini ilan edeceğine "Üçte bir ihtimalle taşacak" diyor</Text><BeginOffset>3664</BeginOffset><EndOffset>3768</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kulağa daha az etkileyici geliyor</Text><BeginOffset>3770</BeginOffset><EndOffset>3803</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3805</BeginOffset><EndOffset>3808</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kulağa daha az etkileyici geliyor</Text><BeginOffset>3770</BeginOffset><EndOffset>3803</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kasabadakiler artık kum torbalarını hazır tutuyor</Text><BeginOffset>3809</BeginOffset><EndOffset>3858</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>kasabadakiler artık kum torbalarını hazır tutuyor</Text><BeginOffset>3809</BeginOffset><EndOffset>3858</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>3860</BeginOffset><EndOffset>3875</EndOffset></Span></Arg2>
  </Relation>
</Document>
