<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu kavanozun içinde, bir süpermarketin çatısından topladığım çamur var</Text><BeginOffset>24</BeginOffset><EndOffset>94</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çoğu egzoz kurumu, çürümüş yaprak ve martılardan gelen, adını anmak istemediğim şeyler</Text><BeginOffset>96</BeginOffset><EndOffset>182</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>184</BeginOffset><EndOffset>187</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çoğu egzoz kurumu, çürümüş yaprak ve martılardan gelen, adını anmak istemediğim şeyler</Text><BeginOffset>96</BeginOffset><EndOffset>182</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hesaplarım doğruysa içinde Dünya'dan daha yaşlı iki ya da üç tanecik de var</Text><BeginOffset>188</BeginOffset><EndOffset>263</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>doğruysa</Text><BeginOffset>199</BeginOffset><EndOffset>207</EndOffset></Span></Conn>
    <Arg1><Span><Text>içinde Dünya'dan daha yaşlı iki ya da üç tanecik de var</Text><BeginOffset>208</BeginOffset><EndOffset>263</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hesaplarım doğruysa</Text><BeginOffset>188</BeginOffset><EndOffset>207</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>265</BeginOffset><EndOffset>267</EndOffset></Span></Conn>
    <Arg1><Span><Text>hesaplarım doğruysa içinde Dünya'dan daha yaşlı iki ya da üç tanecik de var</Text><BeginOffset>188</BeginOffset><EndOffset>263</EndOffset></Span></Arg1>
    <Arg2><Span><Text>önümüzdeki on dakika içinde size onları nasıl bulacağınızı göstereceğim</Text><BeginOffset>268</BeginOffset><EndOffset>339</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>önümüzdeki on dakika içinde size onları nasıl bulacağınızı göstereceğim</Text><BeginOffset>268</BeginOffset><EndOffset>339</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir rokete ihtiyacınız olmayacak</Text><BeginOffset>341</BeginOffset><EndOffset>373</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Bir rokete ihtiyacınız olmayacak</Text><BeginOffset>341</BeginOffset><EndOffset>373</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir mıknatıs, bir elek ve anlayışlı bir eş yeterli</Text><BeginOffset>375</BeginOffset><EndOffset>425</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir mıknatıs, bir elek ve anlayışlı bir eş yeterli</Text><BeginOffset>375</BeginOffset><EndOffset>425</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gezegenler arasındaki boşluğu temiz bir yer olarak hayal ederiz</Text><BeginOffset>440</BeginOffset><EndOffset>503</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Gerçekte</Text><BeginOffset>505</BeginOffset><EndOffset>513</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gezegenler arasındaki boşluğu temiz bir yer olarak hayal ederiz</Text><BeginOffset>440</BeginOffset><EndOffset>503</EndOffset></Span></Arg1>
    <Arg2><Span><Text>orası dört buçuk milyar yıldır süpürülmemiş bir şantiyedir</Text><BeginOffset>514</BeginOffset><EndOffset>572</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>orası dört buçuk milyar yıldır süpürülmemiş bir şantiyedir</Text><BeginOffset>514</BeginOffset><EndOffset>572</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Asteroitler çarpışıp ufalanır. Kuyruklu yıldızlar Güneş'e yaklaştıkça arkalarında uzun kırıntı izleri bırakır</Text><BeginOffset>574</BeginOffset><EndOffset>683</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çarpışıp</Text><BeginOffset>586</BeginOffset><EndOffset>594</EndOffset></Span></Conn>
    <Arg1><Span><Text>ufalanır</Text><BeginOffset>595</BeginOffset><EndOffset>603</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çarpışıp</Text><BeginOffset>586</BeginOffset><EndOffset>594</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Asteroitler çarpışıp ufalanır</Text><BeginOffset>574</BeginOffset><EndOffset>603</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kuyruklu yıldızlar Güneş'e yaklaştıkça arkalarında uzun kırıntı izleri bırakır</Text><BeginOffset>605</BeginOffset><EndOffset>683</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yaklaştıkça</Text><BeginOffset>632</BeginOffset><EndOffset>643</EndOffset></Span></Conn>
    <Arg1><Span><Text>arkalarında uzun kırıntı izleri bırakır</Text><BeginOffset>644</BeginOffset><EndOffset>683</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güneş'e yaklaştıkça</Text><BeginOffset>624</BeginOffset><EndOffset>643</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>685</BeginOffset><EndOffset>687</EndOffset></Span></Conn>
    <Arg1><Span><Text>Asteroitler çarpışıp ufalanır. Kuyruklu yıldızlar Güneş'e yaklaştıkça arkalarında uzun kırıntı izleri bırakır</Text><BeginOffset>574</BeginOffset><EndOffset>683</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dünya, bir arabanın yaz gecesi böceklerin arasından geçtiği gibi bu bulutun içinden geçer</Text><BeginOffset>688</BeginOffset><EndOffset>777</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>748</BeginOffset><EndOffset>752</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu bulutun içinden geçer</Text><BeginOffset>753</BeginOffset><EndOffset>777</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir arabanın yaz gecesi böceklerin arasından geçtiği</Text><BeginOffset>695</BeginOffset><EndOffset>747</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Dünya, bir arabanın yaz gecesi böceklerin arasından geçtiği gibi bu bulutun içinden geçer</Text><BeginOffset>688</BeginOffset><EndOffset>777</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Taneciklerin çoğu atmosfere girer girmez buharlaşır</Text><BeginOffset>779</BeginOffset><EndOffset>830</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>girer girmez</Text><BeginOffset>807</BeginOffset><EndOffset>819</EndOffset></Span></Conn>
    <Arg1><Span><Text>buharlaşır</Text><BeginOffset>820</BeginOffset><EndOffset>830</EndOffset></Span></Arg1>
    <Arg2><Span><Text>atmosfere girer girmez</Text><BeginOffset>797</BeginOffset><EndOffset>819</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>841</BeginOffset><EndOffset>844</EndOffset></Span></Conn>
    <Arg1><Span><Text>Taneciklerin çoğu atmosfere girer girmez buharlaşır</Text><BeginOffset>779</BeginOffset><EndOffset>830</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bazıları</Text><BeginOffset>832</BeginOffset><EndOffset>840</EndOffset></Span><Span><Text>eriyip minik bir damlaya dönüşür, sonra soğur ve usulca yere iner</Text><BeginOffset>845</BeginOffset><EndOffset>910</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>eriyip</Text><BeginOffset>845</BeginOffset><EndOffset>851</EndOffset></Span></Conn>
    <Arg1><Span><Text>minik bir damlaya dönüşür</Text><BeginOffset>852</BeginOffset><EndOffset>877</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eriyip</Text><BeginOffset>845</BeginOffset><EndOffset>851</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>879</BeginOffset><EndOffset>884</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bazıları ise eriyip minik bir damlaya dönüşür</Text><BeginOffset>832</BeginOffset><EndOffset>877</EndOffset></Span></Arg1>
    <Arg2><Span><Text>soğur ve usulca yere iner</Text><BeginOffset>885</BeginOffset><EndOffset>910</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>891</BeginOffset><EndOffset>893</EndOffset></Span></Conn>
    <Arg1><Span><Text>soğur</Text><BeginOffset>885</BeginOffset><EndOffset>890</EndOffset></Span></Arg1>
    <Arg2><Span><Text>usulca yere iner</Text><BeginOffset>894</BeginOffset><EndOffset>910</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hem de">
    <Conn/>
    <Arg1><Span><Text>Bazıları ise eriyip minik bir damlaya dönüşür, sonra soğur ve usulca yere iner</Text><BeginOffset>832</BeginOffset><EndOffset>910</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her yıl binlerce ton</Text><BeginOffset>912</BeginOffset><EndOffset>932</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause+Belief: Result+Belief" type="ALTLEX">
    <Conn><Span><Text>anlamına geliyor</Text><BeginOffset>1023</BeginOffset><EndOffset>1039</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her yıl binlerce ton</Text><BeginOffset>912</BeginOffset><EndOffset>932</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, geçen yaz yediğiniz salatalardan birinde muhtemelen bir parça kuyruklu yıldız olduğu anlamına geliyor</Text><BeginOffset>934</BeginOffset><EndOffset>1039</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu, geçen yaz yediğiniz salatalardan birinde muhtemelen bir parça kuyruklu yıldız olduğu anlamına geliyor</Text><BeginOffset>934</BeginOffset><EndOffset>1039</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bu tozu incelemek için üç kez Antarktika'ya gittim</Text><BeginOffset>1041</BeginOffset><EndOffset>1095</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1063</BeginOffset><EndOffset>1067</EndOffset></Span></Conn>
    <Arg1><Span><Text>üç kez Antarktika'ya gittim</Text><BeginOffset>1068</BeginOffset><EndOffset>1095</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu tozu incelemek</Text><BeginOffset>1045</BeginOffset><EndOffset>1062</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Ben bu tozu incelemek için üç kez Antarktika'ya gittim</Text><BeginOffset>1041</BeginOffset><EndOffset>1095</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orada kar o kadar temizdir ki bulduğunuz her siyah nokta ilginçtir</Text><BeginOffset>1097</BeginOffset><EndOffset>1163</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>o kadar</Text><BeginOffset>1107</BeginOffset><EndOffset>1114</EndOffset></Span><Span><Text>ki</Text><BeginOffset>1124</BeginOffset><EndOffset>1126</EndOffset></Span></Conn>
    <Arg1><Span><Text>Orada kar</Text><BeginOffset>1097</BeginOffset><EndOffset>1106</EndOffset></Span><Span><Text>temizdir</Text><BeginOffset>1115</BeginOffset><EndOffset>1123</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bulduğunuz her siyah nokta ilginçtir</Text><BeginOffset>1127</BeginOffset><EndOffset>1163</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Ben bu tozu incelemek için üç kez Antarktika'ya gittim. Orada kar o kadar temizdir ki bulduğunuz her siyah nokta ilginçtir</Text><BeginOffset>1041</BeginOffset><EndOffset>1163</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dördüncü seferime hazırlanırken ödeneğim kesildi</Text><BeginOffset>1165</BeginOffset><EndOffset>1213</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>hazırlanırken</Text><BeginOffset>1183</BeginOffset><EndOffset>1196</EndOffset></Span></Conn>
    <Arg1><Span><Text>ödeneğim kesildi</Text><BeginOffset>1197</BeginOffset><EndOffset>1213</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dördüncü seferime hazırlanırken</Text><BeginOffset>1165</BeginOffset><EndOffset>1196</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Dördüncü seferime hazırlanırken ödeneğim kesildi</Text><BeginOffset>1165</BeginOffset><EndOffset>1213</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı ay ikizlerim doğdu</Text><BeginOffset>1215</BeginOffset><EndOffset>1238</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1240</BeginOffset><EndOffset>1244</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dördüncü seferime hazırlanırken ödeneğim kesildi. Aynı ay ikizlerim doğdu</Text><BeginOffset>1165</BeginOffset><EndOffset>1238</EndOffset></Span></Arg1>
    <Arg2><Span><Text>uzun bir süre hiçbir yere gitmeyecektim</Text><BeginOffset>1245</BeginOffset><EndOffset>1284</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>uzun bir süre hiçbir yere gitmeyecektim</Text><BeginOffset>1245</BeginOffset><EndOffset>1284</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir gece, kucağımda bir bebekle pencerenin önünde dururken karşıdaki spor salonunun çatısına bakıyordum</Text><BeginOffset>1286</BeginOffset><EndOffset>1389</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>dururken</Text><BeginOffset>1336</BeginOffset><EndOffset>1344</EndOffset></Span></Conn>
    <Arg1><Span><Text>karşıdaki spor salonunun çatısına bakıyordum</Text><BeginOffset>1345</BeginOffset><EndOffset>1389</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir gece, kucağımda bir bebekle pencerenin önünde dururken</Text><BeginOffset>1286</BeginOffset><EndOffset>1344</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir gece, kucağımda bir bebekle pencerenin önünde dururken karşıdaki spor salonunun çatısına bakıyordum</Text><BeginOffset>1286</BeginOffset><EndOffset>1389</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Düzdü, kocamandı ve yirmi yıldır kimse onu temizlememişti</Text><BeginOffset>1391</BeginOffset><EndOffset>1448</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Düzdü</Text><BeginOffset>1391</BeginOffset><EndOffset>1396</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kocamandı</Text><BeginOffset>1398</BeginOffset><EndOffset>1407</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1408</BeginOffset><EndOffset>1410</EndOffset></Span></Conn>
    <Arg1><Span><Text>kocamandı</Text><BeginOffset>1398</BeginOffset><EndOffset>1407</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yirmi yıldır kimse onu temizlememişti</Text><BeginOffset>1411</BeginOffset><EndOffset>1448</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="sanki">
    <Conn/>
    <Arg1><Span><Text>Düzdü, kocamandı ve yirmi yıldır kimse onu temizlememişti</Text><BeginOffset>1391</BeginOffset><EndOffset>1448</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birisi benim için dev bir toplama tepsisi inşa etmiş ve bana haber vermeyi unutmuştu</Text><BeginOffset>1450</BeginOffset><EndOffset>1534</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1503</BeginOffset><EndOffset>1505</EndOffset></Span></Conn>
    <Arg1><Span><Text>Birisi benim için dev bir toplama tepsisi inşa etmiş</Text><BeginOffset>1450</BeginOffset><EndOffset>1502</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bana haber vermeyi unutmuştu</Text><BeginOffset>1506</BeginOffset><EndOffset>1534</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Birisi benim için dev bir toplama tepsisi inşa etmiş ve bana haber vermeyi unutmuştu</Text><BeginOffset>1450</BeginOffset><EndOffset>1534</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Meslektaşlarımın çoğu bunun zaman kaybı olduğunu düşünüyordu ve iyi bir sebepleri vardı</Text><BeginOffset>1536</BeginOffset><EndOffset>1623</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1597</BeginOffset><EndOffset>1599</EndOffset></Span></Conn>
    <Arg1><Span><Text>Meslektaşlarımın çoğu bunun zaman kaybı olduğunu düşünüyordu</Text><BeginOffset>1536</BeginOffset><EndOffset>1596</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iyi bir sebepleri vardı</Text><BeginOffset>1600</BeginOffset><EndOffset>1623</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>iyi bir sebepleri vardı</Text><BeginOffset>1600</BeginOffset><EndOffset>1623</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şehirler küçük metal kürelerle doludur</Text><BeginOffset>1625</BeginOffset><EndOffset>1663</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Mesela</Text><BeginOffset>1665</BeginOffset><EndOffset>1671</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şehirler küçük metal kürelerle doludur</Text><BeginOffset>1625</BeginOffset><EndOffset>1663</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir tramvay her fren yaptığında binlercesini etrafa saçar</Text><BeginOffset>1672</BeginOffset><EndOffset>1729</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yaptığında</Text><BeginOffset>1693</BeginOffset><EndOffset>1703</EndOffset></Span></Conn>
    <Arg1><Span><Text>binlercesini etrafa saçar</Text><BeginOffset>1704</BeginOffset><EndOffset>1729</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her fren yaptığında</Text><BeginOffset>1684</BeginOffset><EndOffset>1703</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>1783</BeginOffset><EndOffset>1785</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir tramvay her fren yaptığında binlercesini etrafa saçar</Text><BeginOffset>1672</BeginOffset><EndOffset>1729</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kaynak makineleri, havai fişekler, hatta çakmağınız</Text><BeginOffset>1731</BeginOffset><EndOffset>1782</EndOffset></Span><Span><Text>aynısını yapar</Text><BeginOffset>1786</BeginOffset><EndOffset>1800</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Şehirler küçük metal kürelerle doludur. Mesela bir tramvay her fren yaptığında binlercesini etrafa saçar. Kaynak makineleri, havai fişekler, hatta çakmağınız da aynısını yapar</Text><BeginOffset>1625</BeginOffset><EndOffset>1800</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Samanlıkta iğne aramıyordum; iğne yığınında belirli bir iğneyi arıyordum</Text><BeginOffset>1802</BeginOffset><EndOffset>1874</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Samanlıkta iğne aramıyordum</Text><BeginOffset>1802</BeginOffset><EndOffset>1829</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iğne yığınında belirli bir iğneyi arıyordum</Text><BeginOffset>1831</BeginOffset><EndOffset>1874</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Samanlıkta iğne aramıyordum; iğne yığınında belirli bir iğneyi arıyordum</Text><BeginOffset>1802</BeginOffset><EndOffset>1874</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki onu nasıl tanırsınız</Text><BeginOffset>1876</BeginOffset><EndOffset>1901</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nasıl</Text><BeginOffset>1885</BeginOffset><EndOffset>1890</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yolculuğun bıraktığı izlerden</Text><BeginOffset>1903</BeginOffset><EndOffset>1932</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki onu nasıl tanırsınız</Text><BeginOffset>1876</BeginOffset><EndOffset>1901</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Yolculuğun bıraktığı izlerden</Text><BeginOffset>1903</BeginOffset><EndOffset>1932</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uzaydan gelen bir damla çok hızlı soğuduğu için yüzeyinde çam ağacına benzeyen kristaller oluşur</Text><BeginOffset>1934</BeginOffset><EndOffset>2030</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1977</BeginOffset><EndOffset>1981</EndOffset></Span></Conn>
    <Arg1><Span><Text>yüzeyinde çam ağacına benzeyen kristaller oluşur</Text><BeginOffset>1982</BeginOffset><EndOffset>2030</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uzaydan gelen bir damla çok hızlı soğuduğu</Text><BeginOffset>1934</BeginOffset><EndOffset>1976</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>yüzeyinde çam ağacına benzeyen kristaller oluşur</Text><BeginOffset>1982</BeginOffset><EndOffset>2030</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kez gördükten sonra onları asla unutmazsınız</Text><BeginOffset>2032</BeginOffset><EndOffset>2080</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>2050</BeginOffset><EndOffset>2055</EndOffset></Span></Conn>
    <Arg1><Span><Text>onları asla unutmazsınız</Text><BeginOffset>2056</BeginOffset><EndOffset>2080</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kez gördükten</Text><BeginOffset>2032</BeginOffset><EndOffset>2049</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir kez gördükten sonra onları asla unutmazsınız</Text><BeginOffset>2032</BeginOffset><EndOffset>2080</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tarif şöyle</Text><BeginOffset>2082</BeginOffset><EndOffset>2093</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Tarif şöyle</Text><BeginOffset>2082</BeginOffset><EndOffset>2093</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mıknatısı bir poşete koyup kuru çamurun üzerinde gezdiriyorsunuz. Yapışanları su berraklaşana kadar yıkıyorsunuz. Daha sonra hepsini eliyor ve mikroskobun başına oturuyorsunuz</Text><BeginOffset>2095</BeginOffset><EndOffset>2270</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>koyup</Text><BeginOffset>2116</BeginOffset><EndOffset>2121</EndOffset></Span></Conn>
    <Arg1><Span><Text>kuru çamurun üzerinde gezdiriyorsunuz</Text><BeginOffset>2122</BeginOffset><EndOffset>2159</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mıknatısı bir poşete koyup</Text><BeginOffset>2095</BeginOffset><EndOffset>2121</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Mıknatısı bir poşete koyup kuru çamurun üzerinde gezdiriyorsunuz</Text><BeginOffset>2095</BeginOffset><EndOffset>2159</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yapışanları su berraklaşana kadar yıkıyorsunuz</Text><BeginOffset>2161</BeginOffset><EndOffset>2207</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>kadar</Text><BeginOffset>2189</BeginOffset><EndOffset>2194</EndOffset></Span></Conn>
    <Arg1><Span><Text>yıkıyorsunuz</Text><BeginOffset>2195</BeginOffset><EndOffset>2207</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yapışanları su berraklaşana</Text><BeginOffset>2161</BeginOffset><EndOffset>2188</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Daha sonra</Text><BeginOffset>2209</BeginOffset><EndOffset>2219</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yapışanları su berraklaşana kadar yıkıyorsunuz</Text><BeginOffset>2161</BeginOffset><EndOffset>2207</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hepsini eliyor ve mikroskobun başına oturuyorsunuz</Text><BeginOffset>2220</BeginOffset><EndOffset>2270</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2235</BeginOffset><EndOffset>2237</EndOffset></Span></Conn>
    <Arg1><Span><Text>hepsini eliyor</Text><BeginOffset>2220</BeginOffset><EndOffset>2234</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mikroskobun başına oturuyorsunuz</Text><BeginOffset>2238</BeginOffset><EndOffset>2270</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>hepsini eliyor ve mikroskobun başına oturuyorsunuz</Text><BeginOffset>2220</BeginOffset><EndOffset>2270</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlkini bulmam beş ayımı aldı</Text><BeginOffset>2272</BeginOffset><EndOffset>2300</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>İlkini bulmam beş ayımı aldı</Text><BeginOffset>2272</BeginOffset><EndOffset>2300</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu hızla anlamlı bir koleksiyon için yaklaşık dört yüz yıl yaşamam gerekecekti</Text><BeginOffset>2302</BeginOffset><EndOffset>2380</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu nedenle</Text><BeginOffset>2382</BeginOffset><EndOffset>2392</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu hızla anlamlı bir koleksiyon için yaklaşık dört yüz yıl yaşamam gerekecekti</Text><BeginOffset>2302</BeginOffset><EndOffset>2380</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dünyada sınırsız sabrı ve keskin gözleri olan tek gruba başvurdum: matematik dersinden kaçma fırsatı verilmiş on iki yaşındakiler</Text><BeginOffset>2393</BeginOffset><EndOffset>2522</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="sonuçta">
    <Conn/>
    <Arg1><Span><Text>Bu nedenle dünyada sınırsız sabrı ve keskin gözleri olan tek gruba başvurdum: matematik dersinden kaçma fırsatı verilmiş on iki yaşındakiler</Text><BeginOffset>2382</BeginOffset><EndOffset>2522</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün doksan okulla çalışıyoruz</Text><BeginOffset>2537</BeginOffset><EndOffset>2568</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bugün doksan okulla çalışıyoruz</Text><BeginOffset>2537</BeginOffset><EndOffset>2568</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çatıya hademeler çıkıyor, çocuklarsa aşağıda ayıklama yapıyor</Text><BeginOffset>2570</BeginOffset><EndOffset>2631</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>çocuklarsa</Text><BeginOffset>2596</BeginOffset><EndOffset>2606</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çatıya hademeler çıkıyor</Text><BeginOffset>2570</BeginOffset><EndOffset>2594</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çocuklarsa aşağıda ayıklama yapıyor</Text><BeginOffset>2596</BeginOffset><EndOffset>2631</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>çocuklarsa aşağıda ayıklama yapıyor</Text><BeginOffset>2596</BeginOffset><EndOffset>2631</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdiye kadar bin üç yüz doğrulanmış tanecik buldular</Text><BeginOffset>2633</BeginOffset><EndOffset>2686</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2688</BeginOffset><EndOffset>2690</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şimdiye kadar bin üç yüz doğrulanmış tanecik buldular</Text><BeginOffset>2633</BeginOffset><EndOffset>2686</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu sadece sevimli bir okul projesi değil, aynı zamanda gerçek bir bilimsel araç</Text><BeginOffset>2691</BeginOffset><EndOffset>2770</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>sadece</Text><BeginOffset>2694</BeginOffset><EndOffset>2700</EndOffset></Span><Span><Text>değil</Text><BeginOffset>2726</BeginOffset><EndOffset>2731</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu</Text><BeginOffset>2691</BeginOffset><EndOffset>2693</EndOffset></Span><Span><Text>sevimli bir okul projesi</Text><BeginOffset>2701</BeginOffset><EndOffset>2725</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gerçek bir bilimsel araç</Text><BeginOffset>2746</BeginOffset><EndOffset>2770</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>aynı zamanda</Text><BeginOffset>2733</BeginOffset><EndOffset>2745</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu sadece sevimli bir okul projesi değil</Text><BeginOffset>2691</BeginOffset><EndOffset>2731</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gerçek bir bilimsel araç</Text><BeginOffset>2746</BeginOffset><EndOffset>2770</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Reason+Belief" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>bu sadece sevimli bir okul projesi değil, aynı zamanda gerçek bir bilimsel araç</Text><BeginOffset>2691</BeginOffset><EndOffset>2770</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Antarktika'daki bir tanenin ne zaman düştüğünü çoğu zaman ancak kabaca bilirsiniz. Oysa bir çatının faturası vardır. Hangi gün yapıldığını biliyoruz, dolayısıyla gökten yağan tozun yıldan yıla nasıl değiştiğini izleyebiliyoruz</Text><BeginOffset>2772</BeginOffset><EndOffset>2998</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Oysa</Text><BeginOffset>2855</BeginOffset><EndOffset>2859</EndOffset></Span></Conn>
    <Arg1><Span><Text>Antarktika'daki bir tanenin ne zaman düştüğünü çoğu zaman ancak kabaca bilirsiniz</Text><BeginOffset>2772</BeginOffset><EndOffset>2853</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir çatının faturası vardır</Text><BeginOffset>2860</BeginOffset><EndOffset>2887</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>bir çatının faturası vardır</Text><BeginOffset>2860</BeginOffset><EndOffset>2887</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hangi gün yapıldığını biliyoruz</Text><BeginOffset>2889</BeginOffset><EndOffset>2920</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>dolayısıyla</Text><BeginOffset>2922</BeginOffset><EndOffset>2933</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hangi gün yapıldığını biliyoruz</Text><BeginOffset>2889</BeginOffset><EndOffset>2920</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gökten yağan tozun yıldan yıla nasıl değiştiğini izleyebiliyoruz</Text><BeginOffset>2934</BeginOffset><EndOffset>2998</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Aslında</Text><BeginOffset>3000</BeginOffset><EndOffset>3007</EndOffset></Span></Conn>
    <Arg1><Span><Text>gökten yağan tozun yıldan yıla nasıl değiştiğini izleyebiliyoruz</Text><BeginOffset>2934</BeginOffset><EndOffset>2998</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şimdiden açıklayamadığımız bir şey bulduk</Text><BeginOffset>3008</BeginOffset><EndOffset>3049</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>şimdiden açıklayamadığımız bir şey bulduk</Text><BeginOffset>3008</BeginOffset><EndOffset>3049</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeni çatılarda camsı taneler eskilere göre daha fazla</Text><BeginOffset>3051</BeginOffset><EndOffset>3104</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Yeni çatılarda camsı taneler eskilere göre daha fazla</Text><BeginOffset>3051</BeginOffset><EndOffset>3104</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belki Dünya taze bir toz şeridine giriyor ya da belki eski taneler yağmurda çözünüyor</Text><BeginOffset>3106</BeginOffset><EndOffset>3191</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya da</Text><BeginOffset>3148</BeginOffset><EndOffset>3153</EndOffset></Span></Conn>
    <Arg1><Span><Text>Belki Dünya taze bir toz şeridine giriyor</Text><BeginOffset>3106</BeginOffset><EndOffset>3147</EndOffset></Span></Arg1>
    <Arg2><Span><Text>belki eski taneler yağmurda çözünüyor</Text><BeginOffset>3154</BeginOffset><EndOffset>3191</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Belki Dünya taze bir toz şeridine giriyor ya da belki eski taneler yağmurda çözünüyor</Text><BeginOffset>3106</BeginOffset><EndOffset>3191</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Henüz bilmiyoruz</Text><BeginOffset>3193</BeginOffset><EndOffset>3209</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ki</Text><BeginOffset>3211</BeginOffset><EndOffset>3213</EndOffset></Span></Conn>
    <Arg1><Span><Text>Henüz bilmiyoruz</Text><BeginOffset>3193</BeginOffset><EndOffset>3209</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu benim en sevdiğim cümledir</Text><BeginOffset>3214</BeginOffset><EndOffset>3243</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Henüz bilmiyoruz, ki bu benim en sevdiğim cümledir</Text><BeginOffset>3193</BeginOffset><EndOffset>3243</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size son bir fotoğraf göstermek istiyorum</Text><BeginOffset>3245</BeginOffset><EndOffset>3286</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Size son bir fotoğraf göstermek istiyorum</Text><BeginOffset>3245</BeginOffset><EndOffset>3286</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu yeşil küreyi, şehrin en yoksul mahallelerinden birinde yaşayan Amina buldu</Text><BeginOffset>3288</BeginOffset><EndOffset>3365</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu yeşil küreyi, şehrin en yoksul mahallelerinden birinde yaşayan Amina buldu</Text><BeginOffset>3288</BeginOffset><EndOffset>3365</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oturduğu yerden geceleri tek bir yıldız bile görünmüyor</Text><BeginOffset>3367</BeginOffset><EndOffset>3422</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Oturduğu yerden geceleri tek bir yıldız bile görünmüyor</Text><BeginOffset>3367</BeginOffset><EndOffset>3422</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona elindeki şeyin Güneş'le aşağı yukarı yaşıt olduğunu söylediğimde uzun süre sessiz kaldı</Text><BeginOffset>3424</BeginOffset><EndOffset>3515</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>söylediğimde</Text><BeginOffset>3480</BeginOffset><EndOffset>3492</EndOffset></Span></Conn>
    <Arg1><Span><Text>uzun süre sessiz kaldı</Text><BeginOffset>3493</BeginOffset><EndOffset>3515</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona elindeki şeyin Güneş'le aşağı yukarı yaşıt olduğunu söylediğimde</Text><BeginOffset>3424</BeginOffset><EndOffset>3492</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>3517</BeginOffset><EndOffset>3522</EndOffset></Span></Conn>
    <Arg1><Span><Text>uzun süre sessiz kaldı</Text><BeginOffset>3493</BeginOffset><EndOffset>3515</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O kadar yoldan gelip bizim okula mı düşmüş?" diye sordu</Text><BeginOffset>3525</BeginOffset><EndOffset>3580</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>gelip</Text><BeginOffset>3540</BeginOffset><EndOffset>3545</EndOffset></Span></Conn>
    <Arg1><Span><Text>bizim okula mı düşmüş?" diye sordu</Text><BeginOffset>3546</BeginOffset><EndOffset>3580</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O kadar yoldan gelip</Text><BeginOffset>3525</BeginOffset><EndOffset>3545</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>O kadar yoldan gelip bizim okula mı düşmüş?" diye sordu</Text><BeginOffset>3525</BeginOffset><EndOffset>3580</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evet, dedim</Text><BeginOffset>3582</BeginOffset><EndOffset>3593</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Evet, dedim</Text><BeginOffset>3582</BeginOffset><EndOffset>3593</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evren adres seçmiyor</Text><BeginOffset>3595</BeginOffset><EndOffset>3615</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Evren adres seçmiyor</Text><BeginOffset>3595</BeginOffset><EndOffset>3615</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hepimizin üzerine eşit yağıyor ve birinin eğilip bakmasını bekliyor</Text><BeginOffset>3617</BeginOffset><EndOffset>3684</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3648</BeginOffset><EndOffset>3650</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hepimizin üzerine eşit yağıyor</Text><BeginOffset>3617</BeginOffset><EndOffset>3647</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birinin eğilip bakmasını bekliyor</Text><BeginOffset>3651</BeginOffset><EndOffset>3684</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>eğilip</Text><BeginOffset>3659</BeginOffset><EndOffset>3665</EndOffset></Span></Conn>
    <Arg1><Span><Text>bakmasını bekliyor</Text><BeginOffset>3666</BeginOffset><EndOffset>3684</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğilip</Text><BeginOffset>3659</BeginOffset><EndOffset>3665</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hepimizin üzerine eşit yağıyor ve birinin eğilip bakmasını bekliyor</Text><BeginOffset>3617</BeginOffset><EndOffset>3684</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>3686</BeginOffset><EndOffset>3701</EndOffset></Span></Arg2>
  </Relation>
</Document>
