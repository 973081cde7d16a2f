<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Birkaç yıl önce üniversitemiz, bütün çalışanların şifrelerini her doksan günde bir değiştirmesini gerektiren yeni bir kural getirdi</Text><BeginOffset>34</BeginOffset><EndOffset>165</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her şifrenin en az bir büyük harf ve bir rakam ve bir sembol içermesi ve önceki on şifreden farklı olması gerekiyordu</Text><BeginOffset>167</BeginOffset><EndOffset>284</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>237</BeginOffset><EndOffset>239</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her şifrenin en az bir büyük harf ve bir rakam ve bir sembol içermesi</Text><BeginOffset>167</BeginOffset><EndOffset>236</EndOffset></Span></Arg1>
    <Arg2><Span><Text>önceki on şifreden farklı olması gerekiyordu</Text><BeginOffset>240</BeginOffset><EndOffset>284</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Her şifrenin en az bir büyük harf ve bir rakam ve bir sembol içermesi ve önceki on şifreden farklı olması gerekiyordu</Text><BeginOffset>167</BeginOffset><EndOffset>284</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bilgisayar güvenliği üzerine çalışan bir psikoloğum, bu yüzden bunu harika bir fırsat olarak gördüm</Text><BeginOffset>286</BeginOffset><EndOffset>389</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>bu yüzden</Text><BeginOffset>343</BeginOffset><EndOffset>352</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben bilgisayar güvenliği üzerine çalışan bir psikoloğum</Text><BeginOffset>286</BeginOffset><EndOffset>341</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunu harika bir fırsat olarak gördüm</Text><BeginOffset>353</BeginOffset><EndOffset>389</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>bu yüzden bunu harika bir fırsat olarak gördüm</Text><BeginOffset>343</BeginOffset><EndOffset>389</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir akşam, yönetimin izniyle, temizlik ekibine katılıp dört yüz ofisi dolaştım</Text><BeginOffset>391</BeginOffset><EndOffset>469</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>katılıp</Text><BeginOffset>438</BeginOffset><EndOffset>445</EndOffset></Span></Conn>
    <Arg1><Span><Text>dört yüz ofisi dolaştım</Text><BeginOffset>446</BeginOffset><EndOffset>469</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir akşam, yönetimin izniyle, temizlik ekibine katılıp</Text><BeginOffset>391</BeginOffset><EndOffset>445</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir akşam, yönetimin izniyle, temizlik ekibine katılıp dört yüz ofisi dolaştım</Text><BeginOffset>391</BeginOffset><EndOffset>469</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Klavyelerin yüz on ikisinin altında sarı bir not kağıdı vardı</Text><BeginOffset>471</BeginOffset><EndOffset>532</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Klavyelerin yüz on ikisinin altında sarı bir not kağıdı vardı</Text><BeginOffset>471</BeginOffset><EndOffset>532</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlardan biri, kuralı yazan kişiye aitti</Text><BeginOffset>534</BeginOffset><EndOffset>575</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunlardan biri, kuralı yazan kişiye aitti</Text><BeginOffset>534</BeginOffset><EndOffset>575</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim sektörümde çok sevilen bir söz vardır: "İnsan en zayıf halkadır</Text><BeginOffset>590</BeginOffset><EndOffset>659</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Benim sektörümde çok sevilen bir söz vardır: "İnsan en zayıf halkadır</Text><BeginOffset>590</BeginOffset><EndOffset>659</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu söz konferanslarda, eğitim videolarında ve her büyük veri sızıntısının ardından yapılan basın açıklamalarında tekrarlanmaktadır</Text><BeginOffset>662</BeginOffset><EndOffset>792</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>794</BeginOffset><EndOffset>797</EndOffset></Span></Conn>
    <Arg1><Span><Text>Benim sektörümde çok sevilen bir söz vardır: "İnsan en zayıf halkadır." Bu söz konferanslarda, eğitim videolarında ve her büyük veri sızıntısının ardından yapılan basın açıklamalarında tekrarlanmaktadır</Text><BeginOffset>590</BeginOffset><EndOffset>792</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben bunun tembel bir açıklama olduğunu düşünüyorum</Text><BeginOffset>798</BeginOffset><EndOffset>848</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Ama ben bunun tembel bir açıklama olduğunu düşünüyorum</Text><BeginOffset>794</BeginOffset><EndOffset>848</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bir kapıdan geçen herkes kafasını çarpıyorsa, insanların çok uzun olduğunu söylemezsiniz</Text><BeginOffset>850</BeginOffset><EndOffset>943</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>çarpıyorsa</Text><BeginOffset>889</BeginOffset><EndOffset>899</EndOffset></Span></Conn>
    <Arg1><Span><Text>insanların çok uzun olduğunu söylemezsiniz</Text><BeginOffset>901</BeginOffset><EndOffset>943</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bir kapıdan geçen herkes kafasını çarpıyorsa</Text><BeginOffset>850</BeginOffset><EndOffset>899</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>insanların çok uzun olduğunu söylemezsiniz</Text><BeginOffset>901</BeginOffset><EndOffset>943</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapının çok alçak olduğunu söylersiniz</Text><BeginOffset>945</BeginOffset><EndOffset>983</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kapının çok alçak olduğunu söylersiniz</Text><BeginOffset>945</BeginOffset><EndOffset>983</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Araştırmamıza katılan ortalama bir yetişkinin bankalar ve mağazalar ve okullar ve devlet daireleri arasında dağılmış seksen yedi hesabı vardı</Text><BeginOffset>985</BeginOffset><EndOffset>1126</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Araştırmamıza katılan ortalama bir yetişkinin bankalar ve mağazalar ve okullar ve devlet daireleri arasında dağılmış seksen yedi hesabı vardı</Text><BeginOffset>985</BeginOffset><EndOffset>1126</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz bu kişiden seksen yedi anlamsız dizi ezberlemesini ve hiçbirini hiçbir yere yazmamasını istiyoruz</Text><BeginOffset>1128</BeginOffset><EndOffset>1229</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1183</BeginOffset><EndOffset>1185</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz bu kişiden seksen yedi anlamsız dizi ezberlemesini</Text><BeginOffset>1128</BeginOffset><EndOffset>1182</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbirini hiçbir yere yazmamasını istiyoruz</Text><BeginOffset>1186</BeginOffset><EndOffset>1229</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Biz bu kişiden seksen yedi anlamsız dizi ezberlemesini ve hiçbirini hiçbir yere yazmamasını istiyoruz</Text><BeginOffset>1128</BeginOffset><EndOffset>1229</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsan hafızası basitçe bu şekilde çalışmaz</Text><BeginOffset>1231</BeginOffset><EndOffset>1273</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İnsan hafızası basitçe bu şekilde çalışmaz</Text><BeginOffset>1231</BeginOffset><EndOffset>1273</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki insanlar imkansız bir görevle karşılaşınca ne yaparlar</Text><BeginOffset>1275</BeginOffset><EndOffset>1334</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>karşılaşınca</Text><BeginOffset>1310</BeginOffset><EndOffset>1322</EndOffset></Span></Conn>
    <Arg1><Span><Text>ne yaparlar</Text><BeginOffset>1323</BeginOffset><EndOffset>1334</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki insanlar imkansız bir görevle karşılaşınca</Text><BeginOffset>1275</BeginOffset><EndOffset>1322</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>1323</BeginOffset><EndOffset>1325</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kestirme yollar bulurlar</Text><BeginOffset>1336</BeginOffset><EndOffset>1360</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki insanlar imkansız bir görevle karşılaşınca ne yaparlar</Text><BeginOffset>1275</BeginOffset><EndOffset>1334</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1362</BeginOffset><EndOffset>1364</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kestirme yollar bulurlar</Text><BeginOffset>1336</BeginOffset><EndOffset>1360</EndOffset></Span></Arg1>
    <Arg2><Span><Text>herkes aynı kestirme yolları bulur</Text><BeginOffset>1365</BeginOffset><EndOffset>1399</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Ve herkes aynı kestirme yolları bulur</Text><BeginOffset>1362</BeginOffset><EndOffset>1399</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu slaytta, gönüllülerin bizim için oluşturduğu otuz bin şifrenin bir ısı haritasını görüyorsunuz</Text><BeginOffset>1401</BeginOffset><EndOffset>1498</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu slaytta, gönüllülerin bizim için oluşturduğu otuz bin şifrenin bir ısı haritasını görüyorsunuz</Text><BeginOffset>1401</BeginOffset><EndOffset>1498</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Büyük harf neredeyse her zaman en baştadır</Text><BeginOffset>1500</BeginOffset><EndOffset>1542</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Büyük harf neredeyse her zaman en baştadır</Text><BeginOffset>1500</BeginOffset><EndOffset>1542</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rakam sondadır ve genellikle bir doğum yılıdır</Text><BeginOffset>1544</BeginOffset><EndOffset>1590</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1559</BeginOffset><EndOffset>1561</EndOffset></Span></Conn>
    <Arg1><Span><Text>Rakam sondadır</Text><BeginOffset>1544</BeginOffset><EndOffset>1558</EndOffset></Span></Arg1>
    <Arg2><Span><Text>genellikle bir doğum yılıdır</Text><BeginOffset>1562</BeginOffset><EndOffset>1590</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1599</BeginOffset><EndOffset>1602</EndOffset></Span></Conn>
    <Arg1><Span><Text>Rakam sondadır ve genellikle bir doğum yılıdır</Text><BeginOffset>1544</BeginOffset><EndOffset>1590</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sembol</Text><BeginOffset>1592</BeginOffset><EndOffset>1598</EndOffset></Span><Span><Text>on kişiden yedisinde, bir ünlem işaretidir</Text><BeginOffset>1604</BeginOffset><EndOffset>1646</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Sembol ise, on kişiden yedisinde, bir ünlem işaretidir</Text><BeginOffset>1592</BeginOffset><EndOffset>1646</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şifreyi değiştirme zamanı geldiğinde sondaki biri iki yapıyoruz</Text><BeginOffset>1648</BeginOffset><EndOffset>1711</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>geldiğinde</Text><BeginOffset>1674</BeginOffset><EndOffset>1684</EndOffset></Span></Conn>
    <Arg1><Span><Text>sondaki biri iki yapıyoruz</Text><BeginOffset>1685</BeginOffset><EndOffset>1711</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şifreyi değiştirme zamanı geldiğinde</Text><BeginOffset>1648</BeginOffset><EndOffset>1684</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Şifreyi değiştirme zamanı geldiğinde sondaki biri iki yapıyoruz</Text><BeginOffset>1648</BeginOffset><EndOffset>1711</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bazılarınızın koltuğunda kıpırdandığını görebiliyorum</Text><BeginOffset>1713</BeginOffset><EndOffset>1766</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>1781</BeginOffset><EndOffset>1783</EndOffset></Span></Conn>
    <Arg1><Span><Text>Büyük harf neredeyse her zaman en baştadır. Rakam sondadır ve genellikle bir doğum yılıdır. Sembol ise, on kişiden yedisinde, bir ünlem işaretidir. Şifreyi değiştirme zamanı geldiğinde sondaki biri iki yapıyoruz</Text><BeginOffset>1500</BeginOffset><EndOffset>1711</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Saldırganlar</Text><BeginOffset>1768</BeginOffset><EndOffset>1780</EndOffset></Span><Span><Text>bu alışkanlıkların hepsini bilmektedir</Text><BeginOffset>1784</BeginOffset><EndOffset>1822</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Sonuç olarak</Text><BeginOffset>1824</BeginOffset><EndOffset>1836</EndOffset></Span></Conn>
    <Arg1><Span><Text>Saldırganlar da bu alışkanlıkların hepsini bilmektedir</Text><BeginOffset>1768</BeginOffset><EndOffset>1822</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insanlar için hatırlaması zor, bilgisayarlar için tahmin etmesi kolay şifreler üreten bir sistemimiz var</Text><BeginOffset>1838</BeginOffset><EndOffset>1942</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sonuç olarak, insanlar için hatırlaması zor, bilgisayarlar için tahmin etmesi kolay şifreler üreten bir sistemimiz var</Text><BeginOffset>1824</BeginOffset><EndOffset>1942</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Daha iyi bir yol olup olmadığını görmek için bir deney tasarladık</Text><BeginOffset>1944</BeginOffset><EndOffset>2009</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1984</BeginOffset><EndOffset>1988</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir deney tasarladık</Text><BeginOffset>1989</BeginOffset><EndOffset>2009</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Daha iyi bir yol olup olmadığını görmek</Text><BeginOffset>1944</BeginOffset><EndOffset>1983</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Daha iyi bir yol olup olmadığını görmek için bir deney tasarladık</Text><BeginOffset>1944</BeginOffset><EndOffset>2009</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki bin kişiyi rastgele iki gruba ayırdık</Text><BeginOffset>2011</BeginOffset><EndOffset>2052</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İki bin kişiyi rastgele iki gruba ayırdık</Text><BeginOffset>2011</BeginOffset><EndOffset>2052</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk grup eski kuralları kullandı</Text><BeginOffset>2054</BeginOffset><EndOffset>2086</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>İlk grup eski kuralları kullandı</Text><BeginOffset>2054</BeginOffset><EndOffset>2086</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkinci gruba beş zar ve numaralı bir kelime listesi verdik</Text><BeginOffset>2088</BeginOffset><EndOffset>2146</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>İkinci gruba beş zar ve numaralı bir kelime listesi verdik</Text><BeginOffset>2088</BeginOffset><EndOffset>2146</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu insanlar zar atarak birbiriyle hiç ilgisi olmayan beş kelime seçtiler ve onlardan saçma bir resim hayal ettiler</Text><BeginOffset>2148</BeginOffset><EndOffset>2262</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>atarak</Text><BeginOffset>2164</BeginOffset><EndOffset>2170</EndOffset></Span></Conn>
    <Arg1><Span><Text>birbiriyle hiç ilgisi olmayan beş kelime seçtiler</Text><BeginOffset>2171</BeginOffset><EndOffset>2220</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu insanlar zar atarak</Text><BeginOffset>2148</BeginOffset><EndOffset>2170</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2221</BeginOffset><EndOffset>2223</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu insanlar zar atarak birbiriyle hiç ilgisi olmayan beş kelime seçtiler</Text><BeginOffset>2148</BeginOffset><EndOffset>2220</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onlardan saçma bir resim hayal ettiler</Text><BeginOffset>2224</BeginOffset><EndOffset>2262</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="ALTLEX">
    <Conn><Span><Text>Bir örnek</Text><BeginOffset>2264</BeginOffset><EndOffset>2273</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve onlardan saçma bir resim hayal ettiler</Text><BeginOffset>2221</BeginOffset><EndOffset>2262</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şu anda arkamda gördüğünüz, asansörde turşu satan mor zürafadır</Text><BeginOffset>2275</BeginOffset><EndOffset>2338</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir örnek, şu anda arkamda gördüğünüz, asansörde turşu satan mor zürafadır</Text><BeginOffset>2264</BeginOffset><EndOffset>2338</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu artık hiç unutamayacaksınız, bunun için özür dilerim</Text><BeginOffset>2340</BeginOffset><EndOffset>2396</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Onu artık hiç unutamayacaksınız, bunun için özür dilerim</Text><BeginOffset>2340</BeginOffset><EndOffset>2396</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir ay sonra ilk grubun sadece üçte biri şifresini hatırlarken, ikinci grubun yüzde sekseni hatırlıyordu</Text><BeginOffset>2398</BeginOffset><EndOffset>2502</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>hatırlarken</Text><BeginOffset>2449</BeginOffset><EndOffset>2460</EndOffset></Span></Conn>
    <Arg1><Span><Text>ikinci grubun yüzde sekseni hatırlıyordu</Text><BeginOffset>2462</BeginOffset><EndOffset>2502</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir ay sonra ilk grubun sadece üçte biri şifresini hatırlarken</Text><BeginOffset>2398</BeginOffset><EndOffset>2460</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ayrıca</Text><BeginOffset>2504</BeginOffset><EndOffset>2510</EndOffset></Span></Conn>
    <Arg1><Span><Text>ikinci grubun yüzde sekseni hatırlıyordu</Text><BeginOffset>2462</BeginOffset><EndOffset>2502</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu şifreler tahmin saldırılarına karşı binlerce kat daha dayanıklıydı</Text><BeginOffset>2511</BeginOffset><EndOffset>2580</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>2582</BeginOffset><EndOffset>2587</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ayrıca bu şifreler tahmin saldırılarına karşı binlerce kat daha dayanıklıydı</Text><BeginOffset>2504</BeginOffset><EndOffset>2580</EndOffset></Span></Arg1>
    <Arg2><Span><Text>zarların doğum günü ya da tuttuğu bir futbol takımı yoktur</Text><BeginOffset>2588</BeginOffset><EndOffset>2646</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir ay sonra ilk grubun sadece üçte biri şifresini hatırlarken, ikinci grubun yüzde sekseni hatırlıyordu. Ayrıca bu şifreler tahmin saldırılarına karşı binlerce kat daha dayanıklıydı, çünkü zarların doğum günü ya da tuttuğu bir futbol takımı yoktur</Text><BeginOffset>2398</BeginOffset><EndOffset>2646</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu sonuçları üniversite yönetimine götürdüm</Text><BeginOffset>2648</BeginOffset><EndOffset>2691</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bu sonuçları üniversite yönetimine götürdüm</Text><BeginOffset>2648</BeginOffset><EndOffset>2691</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onları ikna etmek on dört toplantı ve bir buçuk yıl sürdü</Text><BeginOffset>2693</BeginOffset><EndOffset>2750</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>2752</BeginOffset><EndOffset>2757</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onları ikna etmek on dört toplantı ve bir buçuk yıl sürdü</Text><BeginOffset>2693</BeginOffset><EndOffset>2750</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sonunda doksan gün kuralını kaldırdılar ve herkese geri kalan seksen altı şifreyi saklayan bir program verdiler</Text><BeginOffset>2758</BeginOffset><EndOffset>2869</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2798</BeginOffset><EndOffset>2800</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fakat sonunda doksan gün kuralını kaldırdılar</Text><BeginOffset>2752</BeginOffset><EndOffset>2797</EndOffset></Span></Arg1>
    <Arg2><Span><Text>herkese geri kalan seksen altı şifreyi saklayan bir program verdiler</Text><BeginOffset>2801</BeginOffset><EndOffset>2869</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>anlamına geliyordu</Text><BeginOffset>2937</BeginOffset><EndOffset>2955</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fakat sonunda doksan gün kuralını kaldırdılar ve herkese geri kalan seksen altı şifreyi saklayan bir program verdiler</Text><BeginOffset>2752</BeginOffset><EndOffset>2869</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, her çalışanın yalnızca tek bir zürafayı hatırlaması gerektiği anlamına geliyordu</Text><BeginOffset>2871</BeginOffset><EndOffset>2955</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Bu, her çalışanın yalnızca tek bir zürafayı hatırlaması gerektiği anlamına geliyordu</Text><BeginOffset>2871</BeginOffset><EndOffset>2955</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yardım masasına gelen aramalar ilk yıl yarı yarıya azaldı</Text><BeginOffset>2957</BeginOffset><EndOffset>3014</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>3048</BeginOffset><EndOffset>3050</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yardım masasına gelen aramalar ilk yıl yarı yarıya azaldı</Text><BeginOffset>2957</BeginOffset><EndOffset>3014</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ele geçirilen hesapların sayısı</Text><BeginOffset>3016</BeginOffset><EndOffset>3047</EndOffset></Span><Span><Text>altmıştan dokuza düştü</Text><BeginOffset>3051</BeginOffset><EndOffset>3073</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>Yardım masasına gelen aramalar ilk yıl yarı yarıya azaldı. Ele geçirilen hesapların sayısı da altmıştan dokuza düştü</Text><BeginOffset>2957</BeginOffset><EndOffset>3073</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlardan daha az şey isteyerek onları daha güvenli hale getirmiştik</Text><BeginOffset>3075</BeginOffset><EndOffset>3145</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>isteyerek</Text><BeginOffset>3099</BeginOffset><EndOffset>3108</EndOffset></Span></Conn>
    <Arg1><Span><Text>onları daha güvenli hale getirmiştik</Text><BeginOffset>3109</BeginOffset><EndOffset>3145</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlardan daha az şey isteyerek</Text><BeginOffset>3075</BeginOffset><EndOffset>3108</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İnsanlardan daha az şey isteyerek onları daha güvenli hale getirmiştik</Text><BeginOffset>3075</BeginOffset><EndOffset>3145</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bence bu hikaye şifrelerden daha büyük bir şey hakkında</Text><BeginOffset>3147</BeginOffset><EndOffset>3202</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bence bu hikaye şifrelerden daha büyük bir şey hakkında</Text><BeginOffset>3147</BeginOffset><EndOffset>3202</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hastanelerde, fabrikalarda ve kokpitlerde, masa başında mükemmel görünen ama gerçek bir salı öğleden sonrasında uygulanamayan binlerce kural var</Text><BeginOffset>3204</BeginOffset><EndOffset>3348</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>3277</BeginOffset><EndOffset>3280</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hastanelerde, fabrikalarda ve kokpitlerde, masa başında mükemmel görünen</Text><BeginOffset>3204</BeginOffset><EndOffset>3276</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gerçek bir salı öğleden sonrasında uygulanamayan binlerce kural var</Text><BeginOffset>3281</BeginOffset><EndOffset>3348</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3350</BeginOffset><EndOffset>3352</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hastanelerde, fabrikalarda ve kokpitlerde, masa başında mükemmel görünen ama gerçek bir salı öğleden sonrasında uygulanamayan binlerce kural var</Text><BeginOffset>3204</BeginOffset><EndOffset>3348</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her birinin yakınında bir yerde sarı bir not kağıdı bulunuyor</Text><BeginOffset>3353</BeginOffset><EndOffset>3414</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ve her birinin yakınında bir yerde sarı bir not kağıdı bulunuyor</Text><BeginOffset>3350</BeginOffset><EndOffset>3414</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bir yöneticiyseniz, o kağıdı bir suç delili olarak görmeyin</Text><BeginOffset>3416</BeginOffset><EndOffset>3480</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>yöneticiyseniz</Text><BeginOffset>3425</BeginOffset><EndOffset>3439</EndOffset></Span></Conn>
    <Arg1><Span><Text>o kağıdı bir suç delili olarak görmeyin</Text><BeginOffset>3441</BeginOffset><EndOffset>3480</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bir yöneticiyseniz</Text><BeginOffset>3416</BeginOffset><EndOffset>3439</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>o kağıdı bir suç delili olarak görmeyin</Text><BeginOffset>3441</BeginOffset><EndOffset>3480</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O, size ücretsiz olarak yazılmış bir hata raporudur</Text><BeginOffset>3482</BeginOffset><EndOffset>3533</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>O, size ücretsiz olarak yazılmış bir hata raporudur</Text><BeginOffset>3482</BeginOffset><EndOffset>3533</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Lütfen onu okuyun</Text><BeginOffset>3535</BeginOffset><EndOffset>3552</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Lütfen onu okuyun</Text><BeginOffset>3535</BeginOffset><EndOffset>3552</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkürler</Text><BeginOffset>3554</BeginOffset><EndOffset>3565</EndOffset></Span></Arg2>
  </Relation>
</Document>
