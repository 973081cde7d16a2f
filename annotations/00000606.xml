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
    <Arg2><Span><Text>imkansız bir görevle karşılaşınca</Text><BeginOffset>1289</BeginOffset><EndOffset>1322</EndOffset></Span></Arg2>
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
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Büyük harf neredeyse her zaman en baştadır. Rakam sondadır ve genellikle bir doğum yılıdır. Sembol ise, on kişiden yedisinde, bir ünlem işaretidir. Şifreyi değiştirme zamanı geldiğinde sondaki biri iki yapıyoruz</Text><BeginOffset>1500</BeginOffset><EndOffset>1711</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Saldırganlar da bu alışkanlıkların hepsini bilmektedir</Text><BeginOffset>1768</BeginOffset><EndOffset>1822</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Sonuç olarak</Text><BeginOffset>1824</BeginOffset><EndOffset>1836</EndOffset></Span></Conn>
    <Arg1><Span><Text>Saldırganlar da bu alışkanlıkların hepsini bilmektedir</Text><BeginOffset>1768</BeginOffset><EndOffset>1822</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insanlar için hatırlaması zor, bilgisayarlar için tahmin etmesi kolay şifreler üreten bir sistemimiz var</Text><BeginOffset>1838</BeginOffset><EndOffset>1942</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sonuç olarak, insanlar için hatırlaması zor, bilgisayarlar için tahmin etmesi kolay şifreler üreten bir sistemimiz var</Text><BeginOffset>1824</BeginOffset><EndOffset>1942</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu arada, şifreler şaşırtıcı derecede kişisel belgelerdir</Text><BeginOffset>1944</BeginOffset><EndOffset>2001</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu arada, şifreler şaşırtıcı derecede kişisel belgelerdir</Text><BeginOffset>1944</BeginOffset><EndOffset>2001</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Görüşme yaptığımız insanlar bize ölmüş köpeklerinin, ilk aşklarının ve artık var olmayan köylerinin isimlerinden bahsettiler</Text><BeginOffset>2003</BeginOffset><EndOffset>2127</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Görüşme yaptığımız insanlar bize ölmüş köpeklerinin, ilk aşklarının ve artık var olmayan köylerinin isimlerinden bahsettiler</Text><BeginOffset>2003</BeginOffset><EndOffset>2127</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir adam her sabah bilgisayarına, yirmi yıldır konuşmadığı kardeşinin adını yazıyordu</Text><BeginOffset>2129</BeginOffset><EndOffset>2214</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir adam her sabah bilgisayarına, yirmi yıldır konuşmadığı kardeşinin adını yazıyordu</Text><BeginOffset>2129</BeginOffset><EndOffset>2214</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu çok dokunaklı buluyorum, ama güvenlik açısından bu bir felakettir</Text><BeginOffset>2216</BeginOffset><EndOffset>2286</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2246</BeginOffset><EndOffset>2249</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunu çok dokunaklı buluyorum</Text><BeginOffset>2216</BeginOffset><EndOffset>2244</EndOffset></Span></Arg1>
    <Arg2><Span><Text>güvenlik açısından bu bir felakettir</Text><BeginOffset>2250</BeginOffset><EndOffset>2286</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>ama güvenlik açısından bu bir felakettir</Text><BeginOffset>2246</BeginOffset><EndOffset>2286</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sizin için anlamlı olan her şey, sosyal medya hesabınızda bir yerlerde zaten durmaktadır</Text><BeginOffset>2288</BeginOffset><EndOffset>2376</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>2378</BeginOffset><EndOffset>2382</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sizin için anlamlı olan her şey, sosyal medya hesabınızda bir yerlerde zaten durmaktadır</Text><BeginOffset>2288</BeginOffset><EndOffset>2376</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iyi bir şifrenin sizinle hiçbir ilgisinin olmaması gerekir</Text><BeginOffset>2383</BeginOffset><EndOffset>2441</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yani iyi bir şifrenin sizinle hiçbir ilgisinin olmaması gerekir</Text><BeginOffset>2378</BeginOffset><EndOffset>2441</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Daha iyi bir yol olup olmadığını görmek için bir deney tasarladık</Text><BeginOffset>2443</BeginOffset><EndOffset>2508</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2483</BeginOffset><EndOffset>2487</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir deney tasarladık</Text><BeginOffset>2488</BeginOffset><EndOffset>2508</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Daha iyi bir yol olup olmadığını görmek</Text><BeginOffset>2443</BeginOffset><EndOffset>2482</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Daha iyi bir yol olup olmadığını görmek için bir deney tasarladık</Text><BeginOffset>2443</BeginOffset><EndOffset>2508</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki bin kişiyi rastgele iki gruba ayırdık</Text><BeginOffset>2510</BeginOffset><EndOffset>2551</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İki bin kişiyi rastgele iki gruba ayırdık</Text><BeginOffset>2510</BeginOffset><EndOffset>2551</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk grup eski kuralları kullandı</Text><BeginOffset>2553</BeginOffset><EndOffset>2585</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>İlk grup eski kuralları kullandı</Text><BeginOffset>2553</BeginOffset><EndOffset>2585</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkinci gruba beş zar ve numaralı bir kelime listesi verdik</Text><BeginOffset>2587</BeginOffset><EndOffset>2645</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>İkinci gruba beş zar ve numaralı bir kelime listesi verdik</Text><BeginOffset>2587</BeginOffset><EndOffset>2645</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu insanlar zar atarak birbiriyle hiç ilgisi olmayan beş kelime seçtiler ve onlardan saçma bir resim hayal ettiler</Text><BeginOffset>2647</BeginOffset><EndOffset>2761</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>atarak</Text><BeginOffset>2663</BeginOffset><EndOffset>2669</EndOffset></Span></Conn>
    <Arg1><Span><Text>birbiriyle hiç ilgisi olmayan beş kelime seçtiler</Text><BeginOffset>2670</BeginOffset><EndOffset>2719</EndOffset></Span></Arg1>
    <Arg2><Span><Text>zar atarak</Text><BeginOffset>2659</BeginOffset><EndOffset>2669</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2720</BeginOffset><EndOffset>2722</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu insanlar zar atarak birbiriyle hiç ilgisi olmayan beş kelime seçtiler</Text><BeginOffset>2647</BeginOffset><EndOffset>2719</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onlardan saçma bir resim hayal ettiler</Text><BeginOffset>2723</BeginOffset><EndOffset>2761</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="ALTLEX">
    <Conn><Span><Text>Bir örnek</Text><BeginOffset>2763</BeginOffset><EndOffset>2772</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve onlardan saçma bir resim hayal ettiler</Text><BeginOffset>2720</BeginOffset><EndOffset>2761</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şu anda arkamda gördüğünüz, asansörde turşu satan mor zürafadır</Text><BeginOffset>2774</BeginOffset><EndOffset>2837</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir örnek, şu anda arkamda gördüğünüz, asansörde turşu satan mor zürafadır</Text><BeginOffset>2763</BeginOffset><EndOffset>2837</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu artık hiç unutamayacaksınız, bunun için özür dilerim</Text><BeginOffset>2839</BeginOffset><EndOffset>2895</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Onu artık hiç unutamayacaksınız, bunun için özür dilerim</Text><BeginOffset>2839</BeginOffset><EndOffset>2895</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir ay sonra ilk grubun sadece üçte biri şifresini hatırlarken, ikinci grubun yüzde sekseni hatırlıyordu</Text><BeginOffset>2897</BeginOffset><EndOffset>3001</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>hatırlarken</Text><BeginOffset>2948</BeginOffset><EndOffset>2959</EndOffset></Span></Conn>
    <Arg1><Span><Text>ikinci grubun yüzde sekseni hatırlıyordu</Text><BeginOffset>2961</BeginOffset><EndOffset>3001</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir ay sonra ilk grubun sadece üçte biri şifresini hatırlarken</Text><BeginOffset>2897</BeginOffset><EndOffset>2959</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ayrıca</Text><BeginOffset>3003</BeginOffset><EndOffset>3009</EndOffset></Span></Conn>
    <Arg1><Span><Text>ikinci grubun yüzde sekseni hatırlıyordu</Text><BeginOffset>2961</BeginOffset><EndOffset>3001</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu şifreler tahmin saldırılarına karşı binlerce kat daha dayanıklıydı</Text><BeginOffset>3010</BeginOffset><EndOffset>3079</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>3081</BeginOffset><EndOffset>3086</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ayrıca bu şifreler tahmin saldırılarına karşı binlerce kat daha dayanıklıydı</Text><BeginOffset>3003</BeginOffset><EndOffset>3079</EndOffset></Span></Arg1>
    <Arg2><Span><Text>zarların doğum günü ya da tuttuğu bir futbol takımı yoktur</Text><BeginOffset>3087</BeginOffset><EndOffset>3145</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir ay sonra ilk grubun sadece üçte biri şifresini hatırlarken, ikinci grubun yüzde sekseni hatırlıyordu. Ayrıca bu şifreler tahmin saldırılarına karşı binlerce kat daha dayanıklıydı, çünkü zarların doğum günü ya da tuttuğu bir futbol takımı yoktur</Text><BeginOffset>2897</BeginOffset><EndOffset>3145</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu sonuçları üniversite yönetimine götürdüm</Text><BeginOffset>3147</BeginOffset><EndOffset>3190</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bu sonuçları üniversite yönetimine götürdüm</Text><BeginOffset>3147</BeginOffset><EndOffset>3190</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onları ikna etmek on dört toplantı ve bir buçuk yıl sürdü</Text><BeginOffset>3192</BeginOffset><EndOffset>3249</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>3251</BeginOffset><EndOffset>3256</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onları ikna etmek on dört toplantı ve bir buçuk yıl sürdü</Text><BeginOffset>3192</BeginOffset><EndOffset>3249</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sonunda doksan gün kuralını kaldırdılar ve herkese geri kalan seksen altı şifreyi saklayan bir program verdiler</Text><BeginOffset>3257</BeginOffset><EndOffset>3368</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3297</BeginOffset><EndOffset>3299</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fakat sonunda doksan gün kuralını kaldırdılar</Text><BeginOffset>3251</BeginOffset><EndOffset>3296</EndOffset></Span></Arg1>
    <Arg2><Span><Text>herkese geri kalan seksen altı şifreyi saklayan bir program verdiler</Text><BeginOffset>3300</BeginOffset><EndOffset>3368</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>anlamına geliyordu</Text><BeginOffset>3436</BeginOffset><EndOffset>3454</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fakat sonunda doksan gün kuralını kaldırdılar ve herkese geri kalan seksen altı şifreyi saklayan bir program verdiler</Text><BeginOffset>3251</BeginOffset><EndOffset>3368</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, her çalışanın yalnızca tek bir zürafayı hatırlaması gerektiği anlamına geliyordu</Text><BeginOffset>3370</BeginOffset><EndOffset>3454</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Bu, her çalışanın yalnızca tek bir zürafayı hatırlaması gerektiği anlamına geliyordu</Text><BeginOffset>3370</BeginOffset><EndOffset>3454</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yardım masasına gelen aramalar ilk yıl yarı yarıya azaldı</Text><BeginOffset>3456</BeginOffset><EndOffset>3513</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>3547</BeginOffset><EndOffset>3549</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yardım masasına gelen aramalar ilk yıl yarı yarıya azaldı</Text><BeginOffset>3456</BeginOffset><EndOffset>3513</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ele geçirilen hesapların sayısı</Text><BeginOffset>3515</BeginOffset><EndOffset>3546</EndOffset></Span><Span><Text>altmıştan dokuza düştü</Text><BeginOffset>3550</BeginOffset><EndOffset>3572</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>Yardım masasına gelen aramalar ilk yıl yarı yarıya azaldı. Ele geçirilen hesapların sayısı da altmıştan dokuza düştü</Text><BeginOffset>3456</BeginOffset><EndOffset>3572</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlardan daha az şey isteyerek onları daha güvenli hale getirmiştik</Text><BeginOffset>3574</BeginOffset><EndOffset>3644</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>isteyerek</Text><BeginOffset>3598</BeginOffset><EndOffset>3607</EndOffset></Span></Conn>
    <Arg1><Span><Text>onları daha güvenli hale getirmiştik</Text><BeginOffset>3608</BeginOffset><EndOffset>3644</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlardan daha az şey isteyerek</Text><BeginOffset>3574</BeginOffset><EndOffset>3607</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İnsanlardan daha az şey isteyerek onları daha güvenli hale getirmiştik</Text><BeginOffset>3574</BeginOffset><EndOffset>3644</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bence bu hikaye şifrelerden daha büyük bir şey hakkında</Text><BeginOffset>3646</BeginOffset><EndOffset>3701</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bence bu hikaye şifrelerden daha büyük bir şey hakkında</Text><BeginOffset>3646</BeginOffset><EndOffset>3701</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hastanelerde, fabrikalarda ve kokpitlerde, masa başında mükemmel görünen ama gerçek bir salı öğleden sonrasında uygulanamayan binlerce kural var</Text><BeginOffset>3703</BeginOffset><EndOffset>3847</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>3776</BeginOffset><EndOffset>3779</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hastanelerde, fabrikalarda ve kokpitlerde, masa başında mükemmel görünen</Text><BeginOffset>3703</BeginOffset><EndOffset>3775</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gerçek bir salı öğleden sonrasında uygulanamayan binlerce kural var</Text><BeginOffset>3780</BeginOffset><EndOffset>3847</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3849</BeginOffset><EndOffset>3851</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hastanelerde, fabrikalarda ve kokpitlerde, masa başında mükemmel görünen ama gerçek bir salı öğleden sonrasında uygulanamayan binlerce kural var</Text><BeginOffset>3703</BeginOffset><EndOffset>3847</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her birinin yakınında bir yerde sarı bir not kağıdı bulunuyor</Text><BeginOffset>3852</BeginOffset><EndOffset>3913</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ve her birinin yakınında bir yerde sarı bir not kağıdı bulunuyor</Text><BeginOffset>3849</BeginOffset><EndOffset>3913</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bir yöneticiyseniz, o kağıdı bir suç delili olarak görmeyin</Text><BeginOffset>3915</BeginOffset><EndOffset>3979</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>yöneticiyseniz</Text><BeginOffset>3924</BeginOffset><EndOffset>3938</EndOffset></Span></Conn>
    <Arg1><Span><Text>o kağıdı bir suç delili olarak görmeyin</Text><BeginOffset>3940</BeginOffset><EndOffset>3979</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bir yöneticiyseniz</Text><BeginOffset>3915</BeginOffset><EndOffset>3938</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>o kağıdı bir suç delili olarak görmeyin</Text><BeginOffset>3940</BeginOffset><EndOffset>3979</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O, size ücretsiz olarak yazılmış bir hata raporudur</Text><BeginOffset>3981</BeginOffset><EndOffset>4032</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>O, size ücretsiz olarak yazılmış bir hata raporudur</Text><BeginOffset>3981</BeginOffset><EndOffset>4032</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Lütfen onu okuyun</Text><BeginOffset>4034</BeginOffset><EndOffset>4051</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Lütfen onu okuyun</Text><BeginOffset>4034</BeginOffset><EndOffset>4051</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkürler</Text><BeginOffset>4053</BeginOffset><EndOffset>4064</EndOffset></Span></Arg2>
  </Relation>
</Document>
